import gzip
import json

import pytest
from reading import CASES, Reading

EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
SAVED_AS = {
    "utf-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_its_sentences_and_nothing_else(name):
    sentences = Reading((CASES / name).read_bytes(), name=name).sentences
    assert [wanted for wanted in EXPECTED[name]["sentences_include"] if wanted not in sentences] == []
    assert [junk for junk in EXPECTED[name]["never"] if any(junk in sentence for sentence in sentences)] == []


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_reads_the_same_with_no_name(name):
    data = (CASES / name).read_bytes()
    assert Reading(data).sentences == Reading(data, name=name).sentences


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sentence_starts_and_ends_where_its_source_does(name):
    reading = Reading((CASES / name).read_bytes(), name=name)
    for sentence, source in zip(reading.sentences, reading.sources, strict=True):
        assert (source[0], source[-1]) == (sentence[0], sentence[-1])


@pytest.mark.parametrize("saving", SAVED_AS)
@pytest.mark.parametrize("name", ["abbrev-a.txt", "rfc-a.txt", "readme-a.md", "frontmatter.md", "article-a.html"])
def test_the_way_a_file_was_saved_changes_nothing(name, saving):
    text = (CASES / name).read_text("utf-8")
    assert Reading(SAVED_AS[saving](text), name=name).sentences == Reading(text, name=name).sentences
