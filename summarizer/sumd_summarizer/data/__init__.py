"""The shipped data: compiled WordNet, the tagger, word frequencies and the models."""

from pathlib import Path

FOLDER = Path(__file__).parent
