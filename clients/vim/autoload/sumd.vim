" What the commands do. A buffer with a summary has b:sumd: the `request` made, the `lines` summarized, and, once the
" answer has come, the `summary`. All that differs between the editors is behind sumd#editor#call().

function! sumd#command(clear, has_range, first, last, length) abort
  if a:clear
    call sumd#clear(bufnr())
  elseif a:length !~# '^\%([1-9]\d*\|\d\+\%(\.\d\+\)\=%\)\=$'
    call sumd#warn('give a number of sentences, or a share such as 20%')
  else
    let options = empty(a:length) ? {} : {a:length =~# '%' ? 'ratio' : 'sentences': a:length}
    call sumd#summarize(a:has_range, a:first, a:last, options)
  endif
endfunction

function! sumd#summarize(has_range, first, last, options) abort
  let lines = s:range(a:first, 0, a:last, len(getline(a:last)))
  call sumd#show(bufnr(), extend(a:has_range ? {'range': lines} : {}, a:options))
endfunction

function! sumd#operator(type = '') abort
  if empty(a:type)
    set operatorfunc=sumd#operator
    return 'g@'
  elseif a:type ==# 'char'
    let last_character = matchstr(getline("']"), '\%' . col("']") . 'c.')
    call sumd#show(bufnr(), {'range': s:range(line("'["), col("'[") - 1, line("']"), col("']") - 1 + len(last_character))})
  else
    call sumd#summarize(1, line("'["), line("']"), {})
  endif
endfunction

" {request} is the argument of the server's sumd.show command.
function! sumd#show(buf, request) abort
  call s:watch(a:buf).ask(a:request, {state -> s:reveal(state)})
endfunction

function! sumd#resize(step) abort
  if s:is_shown()
    let before = b:sumd.summary.sentences
    " Counting from the last request lets several quick presses add up.
    let length = str2nr(get(b:sumd.request, 'sentences', len(before)))
    let length = max([1, min([min([length, b:sumd.summary.total]) + a:step, b:sumd.summary.total])])
    let request = filter(copy(b:sumd.request), {name -> name !~# '^\%(words\|ratio\|chars\|by_section\)$'})
    call b:sumd.ask(extend(request, {'sentences': length}), {state -> s:report_change(state, before)})
  endif
endfunction

function! sumd#jump(steps) abort
  if s:is_shown()
    let starts = map(copy(b:sumd.summary.sentences), {_, sentence -> s:start(sentence)})
    let passed = len(filter(copy(starts), {_, at -> at[0] < line('.') || at[0] == line('.') && at[1] < col('.')}))
    let on_one = index(starts, [line('.'), col('.')]) >= 0
    let target = passed + a:steps - (a:steps > 0 && !on_one)
    let target = (target % len(starts) + len(starts)) % len(starts)
    call s:go(starts[target])
    call sumd#say(printf('sentence %d of %d', target + 1, len(starts)))
  endif
endfunction

function! sumd#why() abort
  if s:is_shown()
    let here = [win_getid(), getcurpos()]
    call sumd#explain(bufnr(), line('.'), col('.'), {lines ->
          \ here != [win_getid(), getcurpos()] ? 0
          \ : empty(lines) ? sumd#say('no summarized sentence is here') : sumd#editor#call('popup', lines)})
  endif
endfunction

" {Then} gets the lines of the explanation, or none.
function! sumd#explain(buf, line, column, Then) abort
  let state = getbufvar(a:buf, 'sumd')
  let params = {'position': {'line': a:line - 1, 'character': a:column - 1}}
  let Answer = {hover -> a:Then(empty(hover) ? [] : split(hover.contents.value, "\n"))}
  " A daemon that has been restarted knows of no summary, so a blank is worth asking again.
  call sumd#server#request(a:buf, 'textDocument/hover', params, {hover -> !empty(hover) ? Answer(hover)
        \ : state.ask(state.request, {_ -> sumd#server#request(a:buf, 'textDocument/hover', params, Answer)})})
endfunction

function! sumd#fold() abort
  if s:is_shown()
    call sumd#folds#toggle(b:sumd)
  endif
endfunction

function! sumd#list() abort
  if s:is_shown()
    call sumd#list#fill(b:sumd)
    call sumd#list#open()
  endif
endfunction

function! sumd#insert() abort
  if !s:is_shown()
    return
  elseif empty(b:sumd.summary.tldr)
    return sumd#warn('this text has no safe place for a TL;DR')
  elseif !&modifiable
    return sumd#warn("'modifiable' is off")
  endif
  let [start, lines] = [s:start(b:sumd.summary.tldr), split(b:sumd.summary.tldr.newText, '\r\n\|[\r\n]', 1)]
  call sumd#clear(bufnr())
  let old = getline(start[0])
  let lines[0] = strpart(old, 0, start[1] - 1) . lines[0]
  let lines[-1] .= strpart(old, start[1] - 1)
  call append(start[0] - 1, lines[:-2])
  call setline(start[0] + len(lines) - 1, lines[-1])
  call s:go(start)
endfunction

function! sumd#clear(buf) abort
  let state = getbufvar(a:buf, 'sumd')
  if empty(state)
    return
  endif
  call remove(getbufvar(a:buf, ''), 'sumd')
  execute 'autocmd! sumd * <buffer=' . a:buf . '>'
  call sumd#editor#call('erase', a:buf)
  call sumd#editor#call('release', a:buf)
  for window in win_findbuf(a:buf)
    call win_execute(window, 'call sumd#folds#remove(state)')
  endfor
  call sumd#list#tidy()
  if !empty(state.summary)
    call s:announce()
  endif
endfunction

" For 'statusline'.
function! sumd#status() abort
  return exists('b:sumd.summary.total') ? s:count(b:sumd.summary) : ''
endfunction

function! sumd#say(message) abort
  redraw
  echo strcharpart('sumd: ' . a:message, 0, v:echospace)
endfunction

function! sumd#warn(message) abort
  redraw
  echohl WarningMsg
  echomsg 'sumd: ' . a:message
  echohl None
endfunction

function! s:watch(buf) abort
  call s:clear_if_edited(a:buf)
  if empty(getbufvar(a:buf, 'sumd'))
    let state = {'buf': a:buf, 'lines': getbufline(a:buf, 1, '$'), 'summary': {}, 'ask': function('s:ask')}
    call setbufvar(a:buf, 'sumd', state)
    augroup sumd
      let buffer = '<buffer=' . a:buf . '>'
      execute 'autocmd TextChanged,TextChangedI,TextChangedP,BufWinEnter' buffer 'call s:clear_if_edited(' a:buf ')'
      execute 'autocmd BufUnload,BufReadPost' buffer 'call sumd#clear(' a:buf ')'
      execute 'autocmd BufWinLeave' buffer 'call sumd#list#tidy()'
      execute 'autocmd QuitPre' buffer 'call sumd#list#close()'
    augroup END
  endif
  return getbufvar(a:buf, 'sumd')
endfunction

function! s:clear_if_edited(buf) abort
  let state = getbufvar(a:buf, 'sumd')
  if !empty(state) && state.lines !=# getbufline(a:buf, 1, '$')
    call sumd#clear(a:buf)
  endif
endfunction

" {Then} runs in a window of the buffer, unless an edit or another request has come in between.
function! s:ask(request, Then) abort dict
  let self.request = a:request
  call sumd#server#show(self.buf, a:request, function('s:receive', [self, a:request, a:Then]))
endfunction

function! s:receive(state, request, Then, summary) abort
  call s:clear_if_edited(a:state.buf)
  if getbufvar(a:state.buf, 'sumd') isnot a:state || a:state.request isnot a:request
    return
  elseif empty(a:summary) || empty(a:summary.sentences)
    call sumd#clear(a:state.buf)
    return empty(a:summary) ? 0 : sumd#warn(get(a:summary.warnings, 0, 'no prose found'))
  endif
  if a:summary != a:state.summary
    let a:state.summary = a:summary
    call s:draw(a:state)
  endif
  call a:Then(a:state)
  call s:announce()
endfunction

" Comment is no use for dimming: in Vim's own colours it is brighter than plain text. This grey suits any background.
function! s:define_highlights() abort
  execute 'highlight default SumdDim guifg=#808080 ctermfg=' . (has('nvim') || &t_Co >= 256 ? 244 : 'DarkGrey')
  highlight default SumdChosen term=bold cterm=bold gui=bold
  augroup sumd_highlights
    autocmd! ColorScheme * call s:define_highlights()
  augroup END
endfunction

function! s:draw(state) abort
  call s:define_highlights()
  let chosen = []
  for sentence in a:state.summary.sentences
    let chosen += get(sentence, 'ranges', [sentence.range])
  endfor
  call sumd#editor#call('erase', a:state.buf)
  call sumd#editor#call('draw', a:state.buf, {'SumdDim': a:state.summary.dimmed, 'SumdChosen': chosen})
  for window in win_findbuf(a:state.buf)
    call win_execute(window, 'call sumd#folds#refresh(a:state) | call sumd#list#fill(a:state)')
  endfor
endfunction

function! s:reveal(state) abort
  let summary = a:state.summary
  if bufnr() == a:state.buf && mode() =~# '^[nc]'
    call s:go(s:start(summary.sentences[0]))
    if get(g:, 'sumd_open_list', 1) && summary.sentences[-1].range.end.line >= line('w$')
      call sumd#list#fill(a:state)
      call sumd#list#open()
    endif
  endif
  if empty(summary.warnings)
    call sumd#say(s:count(summary))
  else
    call sumd#warn(join([s:count(summary)] + summary.warnings, '; '))
  endif
endfunction

function! s:report_change(state, before) abort
  let starts = map(copy(a:before), {_, sentence -> sentence.start})
  let added = filter(copy(a:state.summary.sentences), {_, sentence -> index(starts, sentence.start) < 0})
  call sumd#say(s:count(a:state.summary) . (len(added) == 1 ? ', adding line ' . added[0].line : ''))
endfunction

function! s:is_shown() abort
  call sumd#list#leave()
  call s:clear_if_edited(bufnr())
  if !exists('b:sumd.summary.total')
    call sumd#warn('no summary is shown; use :Summarize')
  endif
  return exists('b:sumd.summary.total')
endfunction

function! s:announce() abort
  redrawstatus!
  if exists('#User#SumdChanged')
    doautocmd <nomodeline> User SumdChanged
  endif
endfunction

function! s:count(summary) abort
  return printf('%d of %d sentence%s', len(a:summary.sentences), a:summary.total, a:summary.total == 1 ? '' : 's')
endfunction

function! s:go(place) abort
  normal! m'
  call cursor(a:place)
  normal! zv
endfunction

function! s:start(located) abort
  return [a:located.range.start.line + 1, a:located.range.start.character + 1]
endfunction

function! s:range(first, from, last, to) abort
  return {'start': {'line': a:first - 1, 'character': a:from}, 'end': {'line': a:last - 1, 'character': a:to}}
endfunction
