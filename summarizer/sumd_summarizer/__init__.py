"""Extractive summaries that explain themselves."""
