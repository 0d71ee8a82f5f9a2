" Calls the function of this name in autoload/sumd/vim.vim or in lua/sumd.lua.
function! sumd#editor#call(name, ...) abort
  " Vim cannot parse v:lua, even where it would not run it.
  return has('nvim') ? eval("v:lua.require'sumd'.call(a:name, a:000)") : call('sumd#vim#' . a:name, a:000)
endfunction
