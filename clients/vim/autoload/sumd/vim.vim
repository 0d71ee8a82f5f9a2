" Vim's half: a job in LSP mode, text properties and popups.

let s:job = v:null
let s:opened = {}
let s:balloons = {}

function! sumd#vim#request(command, id, buf, method, params) abort
  if s:job is v:null
    call s:start(a:command)
  endif
  let params = deepcopy(a:params)
  if has_key(params, 'command')
    let params.arguments[0].textDocument = {'uri': s:uri(a:buf)}
    let params.workDoneToken = a:id
    call s:notify('workspace/didChangeConfiguration', {'settings': sumd#server#settings()})
  else
    let params.textDocument = {'uri': s:uri(a:buf)}
  endif
  call s:open(a:buf)
  call s:write({'method': a:method, 'params': params}, {'callback': {_, response ->
        \ sumd#server#answered(a:id, get(get(response, 'error', {}), 'message', ''), get(response, 'result', v:null))}})
endfunction

function! sumd#vim#release(buf) abort
  if has_key(s:opened, a:buf)
    call s:notify('textDocument/didClose', {'textDocument': {'uri': remove(s:opened, a:buf)}})
  endif
endfunction

function! sumd#vim#draw(buf, ranges_by_group) abort
  for [group, ranges] in items(a:ranges_by_group)
    if empty(prop_type_get(group))
      call prop_type_add(group, {'highlight': group, 'combine': group ==# 'SumdChosen'})
    endif
    call prop_add_list({'bufnr': a:buf, 'type': group}, map(copy(ranges), {_, range ->
          \ [range.start.line + 1, range.start.character + 1, range.end.line + 1, range.end.character + 1]}))
  endfor
  if get(g:, 'sumd_mouse', 1) && exists('+balloonexpr')
    call s:enable_balloons(a:buf)
  endif
endfunction

function! sumd#vim#erase(buf) abort
  for group in filter(['SumdDim', 'SumdChosen'], {_, group -> bufloaded(a:buf) && !empty(prop_type_get(group))})
    call prop_remove({'bufnr': a:buf, 'type': group, 'all': v:true})
  endfor
  call popup_close(get(s:, 'popup'))
  call s:restore_balloons(a:buf)
endfunction

function! sumd#vim#popup(lines, Open = function('popup_atcursor')) abort
  call popup_close(get(s:, 'popup'))
  let s:popup = a:Open(a:lines, {
        \ 'padding': [0, 1, 0, 1], 'border': [], 'maxwidth': min([90, &columns - 6]), 'fixed': v:false,
        \ 'borderchars': &encoding ==# 'utf-8' ? ['─', '│', '─', '│', '╭', '╮', '╯', '╰'] : ['-', '|', '-', '|', '+'],
        \ 'highlight': 'Normal', 'borderhighlight': ['SumdDim']})
  call win_execute(s:popup, 'setlocal linebreak breakindent breakindentopt=shift:6 syntax=sumd')
  redraw
endfunction

function! sumd#vim#balloon() abort
  let place = [v:beval_bufnr, v:beval_lnum, v:beval_col]
  call call('sumd#explain', place + [{lines -> empty(lines) || place != [v:beval_bufnr, v:beval_lnum, v:beval_col]
        \ ? 0 : sumd#vim#popup(lines, function('popup_beval'))}])
  return ''
endfunction

function! s:start(command) abort
  let [s:opened, s:last_words] = [{}, '']
  let s:job = job_start(a:command, {
        \ 'in_mode': 'lsp', 'out_mode': 'lsp', 'err_mode': 'nl', 'noblock': v:true,
        \ 'out_cb': function('s:heard'), 'err_cb': function('s:complained'), 'close_cb': function('s:closed')})
  if job_status(s:job) ==# 'fail'
    call timer_start(0, function('s:closed'))
  endif
  " Columns are bytes. In an 8-bit 'encoding', each byte is sent as one code point.
  let general = {'positionEncodings': [&encoding ==# 'utf-8' ? 'utf-8' : 'utf-32']}
  let params = {'processId': getpid(), 'rootUri': v:null, 'clientInfo': {'name': 'Vim'}, 'capabilities': {'general': general}}
  call s:write({'method': 'initialize', 'params': params}, {'callback': {-> 0}})
  call s:notify('initialized', {})
endfunction

function! s:open(buf) abort
  if get(s:opened, a:buf, '') !=# s:uri(a:buf)
    call sumd#vim#release(a:buf)
    let s:opened[a:buf] = s:uri(a:buf)
    " Inside a line, a NUL (which reads as "\n") or a CR would end that line for the server.
    let text = join(map(getbufline(a:buf, 1, '$'), {_, line -> tr(line, "\n\r", '  ')}), "\n") . "\n"
    call s:notify('textDocument/didOpen', {'textDocument':
          \ {'uri': s:opened[a:buf], 'languageId': getbufvar(a:buf, '&filetype'), 'version': 0, 'text': text}})
  endif
endfunction

" The server reads no file, and wants the name only for its suffix.
function! s:uri(buf) abort
  return printf('vim:/%d/%s', a:buf, substitute(fnamemodify(bufname(a:buf), ':t'), '[^A-Za-z0-9.-]', '_', 'g'))
endfunction

function! s:notify(method, params) abort
  call s:write({'method': a:method, 'params': a:params}, {})
endfunction

function! s:write(message, options) abort
  try
    call ch_sendexpr(s:job, a:message, a:options)
  catch /:E\%(630\|631\|906\):/
    " The job has gone, which s:closed() is about to hear.
  endtry
endfunction

function! s:heard(channel, message) abort
  let [method, params] = [get(a:message, 'method', ''), get(a:message, 'params', {})]
  if method ==# 'window/showMessage'
    call sumd#warn(substitute(params.message, '^sumd: ', '', ''))
  elseif method ==# '$/progress' && has_key(params.value, 'percentage')
    call sumd#say(printf('summarizing, %d%%', params.value.percentage))
  endif
endfunction

function! s:complained(channel, line) abort
  let s:last_words = a:line
endfunction

function! s:closed(_) abort
  let [s:job, s:opened] = [v:null, {}]
  call sumd#server#lost(s:last_words)
endfunction

function! s:enable_balloons(buf) abort
  let s:balloon_option = has('gui_running') ? '&ballooneval' : '&balloonevalterm'
  if exists(s:balloon_option)
    let s:had_balloons = empty(s:balloons) ? eval(s:balloon_option) : s:had_balloons
    let s:balloons[a:buf] = getbufvar(a:buf, '&balloonexpr')
    execute 'let' s:balloon_option '= 1'
    call setbufvar(a:buf, '&balloonexpr', 'sumd#vim#balloon()')
  endif
endfunction

function! s:restore_balloons(buf) abort
  if has_key(s:balloons, a:buf)
    call setbufvar(a:buf, '&balloonexpr', remove(s:balloons, a:buf))
    execute 'let' s:balloon_option '=' (s:had_balloons || !empty(s:balloons))
  endif
endfunction
