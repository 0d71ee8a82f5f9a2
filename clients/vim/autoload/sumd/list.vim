" The extract in the current window's location list.

let s:title = 'Summary'

function! sumd#list#fill(state) abort
  let items = []
  for sentence in a:state.summary.sentences
    let label = get(sentence, 'speaker', get(a:state.request, 'by_section') ? sentence.section : v:null)
    call add(items, {'bufnr': a:state.buf, 'lnum': sentence.line, 'col': sentence.range.start.character + 1,
          \ 'text': (empty(label) ? '' : label . ': ') . sentence.text})
  endfor
  call setloclist(0, [], s:is_ours() ? 'r' : ' ',
        \ {'title': s:title, 'context': 'sumd', 'items': items, 'quickfixtextfunc': 'sumd#list#lines'})
  call s:fit()
endfunction

function! sumd#list#open() abort
  let window = win_getid()
  lopen
  setlocal wrap linebreak breakindent nonumber norelativenumber nolist signcolumn=no syntax=sumd
  let &l:breakindentopt = 'list:-1'
  let &l:formatlistpat = '^\s*\d\+\s\+'
  call win_gotoid(window)
  call s:fit()
endfunction

function! sumd#list#close() abort
  if s:is_ours() && win_gettype() !=# 'loclist'
    lclose
  endif
endfunction

" Removes the lists of summaries that no longer show. It waits, since a window may not close while a buffer is leaving.
function! sumd#list#tidy() abort
  call timer_start(0, {-> map(getwininfo(), {_, window -> win_execute(window.winid, 'call s:remove_if_stale()')})})
endfunction

function! s:remove_if_stale() abort
  if !s:is_ours() || !empty(getbufvar(winbufnr(get(getloclist(0, {'filewinid': 0}), 'filewinid')), 'sumd'))
    return
  endif
  call setloclist(0, [], 'r', {'items': []})
  if getloclist(0, {'nr': 0}).nr > 1
    silent lolder
  endif
  execute winnr('$') == 1 && win_gettype() ==# 'loclist' ? 'enew' : 'lclose'
endfunction

" From the list's window to that of its text, so that the commands work in both.
function! sumd#list#leave() abort
  if s:is_ours() && win_gettype() ==# 'loclist'
    call win_gotoid(getloclist(0, {'filewinid': 0}).filewinid)
  endif
endfunction

function! sumd#list#lines(info) abort
  let items = getloclist(a:info.winid, {'id': a:info.id, 'items': 0}).items
  let width = empty(items) ? 0 : len(items[-1].lnum)
  return map(items[a:info.start_idx - 1 : a:info.end_idx - 1], {_, item -> printf('%*d  %s', width, item.lnum, item.text)})
endfunction

function! s:is_ours() abort
  return getloclist(0, {'context': 0}).context is# 'sumd'
endfunction

" As tall as the wrapped extract, but no taller than its text's window.
function! s:fit() abort
  let list = getloclist(0, {'winid': 0}).winid
  if list
    let room = max([1, winwidth(list) - 12])
    let rows = 0
    for item in getloclist(0)
      let rows += (strdisplaywidth(item.text) + room - 1) / room
    endfor
    call win_execute(list, 'resize ' . min([rows, (winheight(0) + winheight(list)) / 2]))
  endif
endfunction
