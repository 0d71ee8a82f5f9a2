"""What an editor gets beyond the shell: open documents, and a summary shown in place."""
