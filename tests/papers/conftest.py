import pytest

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.features import REGISTRY
from sumd_summarizer.readers import read


@pytest.fixture
def analysed():
    return lambda text, **options: Document(read(text, format="text")[1], language="en", **options)


@pytest.fixture
def measure(analysed):
    """A feature's value for each sentence of a text."""
    return lambda name, text, **options: REGISTRY[name].values(analysed(text, **options)).tolist()
