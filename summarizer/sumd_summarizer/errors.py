"""Failures whose message is fit to show to a user."""


class SumdError(Exception):
    """An input or a model cannot be used. The message names the cause."""


class OptionError(SumdError, ValueError):
    """An option makes no sense, whatever the input."""
