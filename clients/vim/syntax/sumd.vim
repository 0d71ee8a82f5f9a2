" The popup that says why, and the list of the extract.

syntax match sumdVerdict /\%^\%(Chosen\|Not chosen\)/
syntax match sumdFor /^+\d\+\.\d\+/
syntax match sumdAgainst /^-\d\+\.\d\+/
syntax match sumdQuotation /“[^”]*”/
syntax match sumdLine /^\s*\d\+  .*/ contains=sumdLineNumber
syntax match sumdLineNumber /^\s*\d\+/ contained

highlight default link sumdVerdict Title
highlight default link sumdQuotation String
highlight default link sumdLineNumber LineNr
highlight default sumdFor ctermfg=DarkGreen guifg=#3fa55b
highlight default sumdAgainst ctermfg=DarkRed guifg=#e0604c
