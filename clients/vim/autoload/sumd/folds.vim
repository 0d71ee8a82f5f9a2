" Folds away the lines that hold no chosen sentence, in the current window, and puts its own folds back afterwards.

let s:options = {'foldmethod': 'manual', 'foldenable': 1, 'foldminlines': 0, 'foldlevel': 0, 'foldtext': 'sumd#folds#text()'}

function! sumd#folds#toggle(state) abort
  if s:is_folded()
    return sumd#folds#remove(a:state)
  endif
  let a:state.unfolded = {'options': map(copy(s:options), {name -> eval('&l:' . name)}), 'folds': s:manual_folds()}
  call s:set(s:options)
  call sumd#folds#refresh(a:state)
  normal! zb
endfunction

function! sumd#folds#refresh(state) abort
  if s:is_folded()
    normal! zE
    for fold in a:state.summary.folds
      " The line after the last line end is no line in Vim.
      execute printf('%d,%dfold', fold.startLine + 1, min([fold.endLine + 1, line('$')]))
    endfor
  endif
endfunction

function! sumd#folds#remove(state) abort
  if s:is_folded() && has_key(a:state, 'unfolded')
    normal! zE
    call s:set(a:state.unfolded.options)
    let view = winsaveview()
    call execute(a:state.unfolded.folds, 'silent!')
    call winrestview(view)
  endif
endfunction

" It names the section that the next chosen sentence is in, if that section starts in the fold.
function! sumd#folds#text() abort
  let sentences = exists('b:sumd.summary.sentences') ? b:sumd.summary.sentences : []
  let passed = len(filter(copy(sentences), {_, sentence -> sentence.line <= v:foldend}))
  let [above, below] = [passed ? sentences[passed - 1].section : v:null, get(get(sentences, passed, {}), 'section', v:null)]
  let lines = v:foldend - v:foldstart + 1
  return printf('-- %d line%s ', lines, lines == 1 ? '' : 's') . (empty(below) || below is# above ? '' : '-- ' . below . ' ')
endfunction

function! s:is_folded() abort
  return &l:foldtext ==# s:options.foldtext
endfunction

function! s:set(options) abort
  for [name, value] in items(a:options)
    execute 'let &l:' . name '= value'
  endfor
endfunction

" The commands that make the window's manual folds again. Only :mkview can list them.
function! s:manual_folds() abort
  if &l:foldmethod !=# 'manual'
    return []
  endif
  let [path, viewoptions] = [tempname(), &viewoptions]
  try
    set viewoptions=folds
    execute 'mkview' fnameescape(path)
    return filter(readfile(path), {_, line -> line =~# '^\%(sil! \)\=\%(\d\+\%(,\d\+fold\)\=\|normal! z[oc]\)$'})
  finally
    let &viewoptions = viewoptions
    call delete(path)
  endtry
endfunction
