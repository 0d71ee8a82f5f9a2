" Answers a test over the socket in $REMOTE: each line is an expression, and gets one line of JSON.

function! s:answer(expression) abort
  try
    return json_encode({'value': eval(json_decode(a:expression))}) . "\n"
  catch
    return json_encode({'error': v:exception}) . "\n"
  endtry
endfunction

if has('nvim')
  call sockconnect('pipe', $REMOTE, {'on_data': {id, lines -> empty(lines[0]) ? 0 : chansend(id, s:answer(lines[0]))}})
else
  let s:channel = ch_open('unix:' . $REMOTE, {'mode': 'nl', 'callback': {id, line -> ch_sendraw(id, s:answer(line))}})
endif

function! Screen() abort
  return join(map(range(1, &lines), {_, row -> join(map(range(1, &columns), {_, column -> screenstring(row, column)}), '')}), "\n")
endfunction

" The pieces of text that have this highlight, line by line.
function! Marked(group) abort
  if has('nvim')
    let marks = filter(nvim_buf_get_extmarks(0, -1, 0, -1, {'details': v:true}), {_, mark -> get(mark[3], 'hl_group') is# a:group})
    return flatten(map(marks, {_, mark -> nvim_buf_get_text(0, mark[1], mark[2], mark[3].end_row, mark[3].end_col, {})}))
  endif
  let marks = filter(prop_list(1, {'end_lnum': -1}), {_, mark -> mark.type ==# a:group})
  return map(marks, {_, mark -> strpart(getline(mark.lnum), mark.col - 1, mark.length)})
endfunction

function! Popup() abort
  if has('nvim')
    let windows = filter(nvim_list_wins(), {_, window -> !empty(nvim_win_get_config(window).relative)})
  else
    let windows = popup_list()
  endif
  return join(flatten(map(windows, {_, window -> getbufline(winbufnr(window), 1, '$')})), "\n")
endfunction
