" Requests to `sumd lsp`, which outlive the daemon: one that is lost with it is sent once more.

let s:root = expand('<sfile>:p:h:h:h')
let s:pending = {}
let s:last_id = 0

" {Then} gets the summary, or null after a failure.
function! sumd#server#show(buf, request, Then) abort
  call sumd#server#request(a:buf, 'workspace/executeCommand', {'command': 'sumd.show', 'arguments': [a:request]}, a:Then)
endfunction

" The editor's half fills in the textDocument.
function! sumd#server#request(buf, method, params, Then) abort
  call s:send({'buf': a:buf, 'method': a:method, 'params': a:params, 'Then': a:Then, 'tries': 0})
endfunction

function! sumd#server#answered(id, error, result) abort
  if has_key(s:pending, a:id)
    call s:finish(remove(s:pending, a:id), a:error, a:result)
  endif
endfunction

function! sumd#server#lost(last_words) abort
  let [requests, s:pending] = [sort(items(s:pending), {a, b -> a[0] - b[0]}), {}]
  for [_, request] in requests
    if request.tries < 2 && !empty(getbufvar(request.buf, 'sumd'))
      call s:send(request)
    else
      call s:finish(request, empty(a:last_words) ? 'the server has stopped; try `sumd doctor`' : a:last_words, v:null)
    endif
  endfor
endfunction

function! sumd#server#settings() abort
  let settings = extend({'diagnostics': v:false}, get(g:, 'sumd_settings', {}))
  if get(settings, 'model', '') =~# '[./\\]'
    let settings.model = fnamemodify(settings.model, ':p')
  endif
  return {'sumd': settings}
endfunction

function! s:send(request) abort
  let executable = s:executable()
  if has('nvim') ? !has('nvim-0.11') : !has('patch-9.0.0000') || !has('job') || !has('textprop')
    return s:finish(a:request, 'this plugin needs Vim 9 with +job and +textprop, or Neovim 0.11', v:null)
  elseif empty(executable)
    return s:finish(a:request, 'cannot find the sumd command; see :help sumd-install', v:null)
  endif
  let s:last_id += 1
  let s:pending[s:last_id] = a:request
  let a:request.tries += 1
  call sumd#editor#call('request', [executable, 'lsp'], s:last_id, a:request.buf, a:request.method, a:request.params)
endfunction

function! s:finish(request, error, result) abort
  if empty(getbufvar(a:request.buf, 'sumd'))
    return
  elseif !empty(a:error)
    call sumd#warn(substitute(a:error, '^sumd: ', '', ''))
  endif
  call a:request.Then(a:result)
endfunction

" The sumd that this plugin was installed with comes first, since the two are sure to match.
function! s:executable() abort
  let prefix = matchstr(s:root, '.*\ze[/\\]share[/\\]sumd[/\\]vim$')
  let places = (empty(prefix) ? [] : [prefix . '/bin/sumd', prefix . '/Scripts/sumd']) + ['sumd', $HOME . '/.local/bin/sumd']
  if exists('g:sumd_path')
    let places = [substitute(g:sumd_path, '^\~', {-> $HOME}, '')]
  endif
  return get(filter(map(places, {_, place -> exepath(place)}), {_, path -> !empty(path)}), 0, '')
endfunction
