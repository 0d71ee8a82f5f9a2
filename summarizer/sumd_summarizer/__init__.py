"""Extractive summaries that explain themselves. The names in `__all__` are the whole public interface."""

from sumd_summarizer.appraisal import appraise
from sumd_summarizer.errors import SumdError
from sumd_summarizer.extract import Extract
from sumd_summarizer.models import load_model
from sumd_summarizer.options import Options
from sumd_summarizer.results import Reason, Sentence, Summary

__all__ = ["Reason", "Sentence", "SumdError", "Summary", "summarize"]


def summarize(text: str | bytes, **options: object) -> Summary:
    """The sentences that matter in a text, or in the bytes of a file.

    The options are the command's long options: one of `sentences`, `words`, `ratio`, `chars` and `by_section`, and
    `format`, `language`, `title`, `keywords`, `query`, `model`, `explain` and `all`.
    Raises `SumdError` when the input, an option or the model cannot be used.
    """
    checked = Options.parse(options)
    return Extract(appraise(text, checked, load_model(checked.model)), checked).summary()
