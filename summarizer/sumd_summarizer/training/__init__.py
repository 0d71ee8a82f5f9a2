"""Corpora, labels, learners and evaluation: the only importer of NLTK and scikit-learn."""
