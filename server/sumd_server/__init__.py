"""The daemon and its LSP layer. It translates; the language work is in `sumd_summarizer`."""
