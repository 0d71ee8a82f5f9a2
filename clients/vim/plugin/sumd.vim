" The few sentences that matter, shown in place. See :help sumd
if exists('g:loaded_sumd')
  finish
endif
let g:loaded_sumd = 1

command! -bar -bang -range=% -nargs=? Summarize call sumd#command(<bang>0, <range>, <line1>, <line2>, <q-args>)
command! -bar -range=% SummarizeSections call sumd#summarize(<range>, <line1>, <line2>, {'by_section': v:true})
command! -range=% -nargs=+ SummarizeQuery call sumd#summarize(<range>, <line1>, <line2>, {'query': <q-args>})
command! -bar -count=1 SummarizeLonger call sumd#resize(<count>)
command! -bar -count=1 SummarizeShorter call sumd#resize(-<count>)
command! -bar -count=1 SummarizeNext call sumd#jump(<count>)
command! -bar -count=1 SummarizePrevious call sumd#jump(-<count>)
command! -bar SummarizeWhy call sumd#why()
command! -bar SummarizeFold call sumd#fold()
command! -bar SummarizeList call sumd#list()
command! -bar SummarizeInsert call sumd#insert()

nnoremap <expr> <Plug>(sumd) sumd#operator()
xnoremap <expr> <Plug>(sumd) sumd#operator()
nnoremap <Plug>(sumd-longer) <Cmd>call sumd#resize(v:count1)<CR>
nnoremap <Plug>(sumd-shorter) <Cmd>call sumd#resize(-v:count1)<CR>
nnoremap <Plug>(sumd-next) <Cmd>call sumd#jump(v:count1)<CR>
nnoremap <Plug>(sumd-previous) <Cmd>call sumd#jump(-v:count1)<CR>
nnoremap <Plug>(sumd-why) <Cmd>SummarizeWhy<CR>
nnoremap <Plug>(sumd-fold) <Cmd>SummarizeFold<CR>
nnoremap <Plug>(sumd-clear) <Cmd>Summarize!<CR>
