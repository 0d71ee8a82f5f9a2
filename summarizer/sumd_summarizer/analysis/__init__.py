"""Prose in, arrays out: sentences, terms, word classes and lexical chains."""
