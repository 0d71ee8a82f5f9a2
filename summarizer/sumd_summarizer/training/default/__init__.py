"""Training of the default kind of model: from nothing on the public corpora, or from the shipped one on a user's."""

from sumd_summarizer.training.default.adaptation import adapt

__all__ = ["adapt"]
