import gzip
import json
import pickle

import pytest

from sumd_summarizer import SumdError
from sumd_summarizer.training.corpora import read_corpus

GOOD = {"text": "The café closed. It rained.", "abstracts": ["A café closed."]}
BODY = ["The river rose fast.", "The bridge was closed."]


def folder_of(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_json_lines_are_read_however_they_were_saved(saved, tmp_path):
    row = GOOD | {"title": "News\u2028today", "keywords": ["rain"], "extracts": [[[0, 16]]], "id": 7}
    (tmp_path / "news.train.jsonl").write_bytes(saved(2 * f"{json.dumps(row, ensure_ascii=False)}\n"))
    _, record = pickle.loads(pickle.dumps(read_corpus(tmp_path / "news.train.jsonl")))
    assert (record.corpus, record.abstracts, record.extracts) == ("news", ("A café closed.",), (((0, 16),),))
    document = record.document()
    assert document.sentences == ["The café closed.", "It rained."]
    assert (document.title, document.keywords) == (row["title"], ("rain",))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not JSON"),
        ("[1]", "expected a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ({"abstracts": ["A."]}, '"text" is missing'),
        (GOOD | {"text": 3}, '"text" must be a string'),
        ({"text": "A."}, "no reference summary"),
        ({"text": "A.", "abstracts": [" "], "extracts": [[]]}, "no reference summary"),
        (GOOD | {"abstracts": "A."}, '"abstracts" must be a list of strings'),
        (GOOD | {"keywords": [1]}, '"keywords" must be a list of strings'),
        (GOOD | {"extracts": [[0, 5]]}, '"extracts" must hold lists'),
        (GOOD | {"extracts": [[[0, 5.5]]]}, '"extracts" must hold lists'),
        (GOOD | {"extracts": [[[0, 99]]]}, "the span [0, 99]"),
        (GOOD | {"format": "nonesuch"}, "unknown format"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_line_is_reported_with_its_file_and_number(line, cause, planted):
    path = planted.write([GOOD, "", line])
    with pytest.raises(SumdError) as failure:
        read_corpus(path)
    assert str(failure.value).startswith(f"{path}:3: ")
    assert cause in str(failure.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "no document"),
        (gzip.compress(b"{}" * 99)[:-9], "damaged gzip"),
        (bytes(99), "binary"),
    ],
)
def test_a_bad_file_is_named(content, cause, tmp_path):
    if content is not None:
        (tmp_path / "corpus").write_bytes(content)
    with pytest.raises(SumdError, match=f"corpus: {cause}"):
        read_corpus(tmp_path / "corpus")


def test_a_folder_pairs_documents_with_the_summaries_beside_them(tmp_path):
    files = {
        "flood.v2.md": "# Flood\n\nThe river rose *fast*. The bridge was closed.\n",
        "flood.v2.summary.txt": "A flood closed\r\nthe bridge.\r\n".encode("utf-8-sig"),
        "old/flood.html": "<p>The river rose fast.</p><p>The bridge was closed.</p>",
        "old/flood.html.summary.md": "A **flood** closed the bridge.",
        ".git/config": "hidden",
    }
    records = read_corpus(folder_of(tmp_path, files), pytest.fail)
    assert [(record.document().sentences, record.abstracts) for record in records] == 2 * [
        (BODY, ("A flood closed the bridge.",))
    ]


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.md", "# Flood\n\n## Summary\n\n{}\n\n## Events\n\n{}\n"),
        ("a.md", "# Flood\n\n## Events\n\n{1}\n\n## TL;DR\n\n{0}\n"),
        ("a.md", "# Flood\n\n**TL;DR:** {}\n\n{}\n"),
        ("a.md", "The river rose fast.\n\nTL;DR: {}\n\nThe bridge was closed.\n"),
        ("a.md", "## Summary\n\n{}\n\n{}\n"),
        ("a.rst", "Abstract\n========\n\n{}\n\nEvents\n======\n\n{}\n"),
        ("a.txt", "Abstract\n\n{}\n\n1. Introduction\n\n{}\n"),
        ("a.txt", "Abstract. {}\n\n{}\n"),
        ("a.html", "<h1>Flood</h1><h2>Abstract</h2><p>{}</p><h2>Events</h2><p>{}</p>"),
        ("a.tex", "\\begin{{abstract}}\n{}\n\\end{{abstract}}\n\\section{{Events}}\n{}\n"),
    ],
)
def test_a_document_s_own_summary_is_cut_out_as_its_reference(name, layout, tmp_path):
    summary = "A flood closed the bridge. Nobody was hurt."
    (record,) = read_corpus(folder_of(tmp_path, {name: layout.format(summary, " ".join(BODY))}))
    assert (record.document().sentences, record.abstracts) == (BODY, (summary,))


def test_files_that_cannot_be_used_are_named(tmp_path):
    files = {"a.md": BODY[0], "a.summary.txt": BODY[1], "b.md": BODY[0], "c.summary.txt": BODY[1], "d.png": bytes(99)}
    heard = []
    assert len(read_corpus(folder_of(tmp_path, files), heard.append)) == 1
    assert [message.replace(f"{tmp_path}/", "") for message in heard] == [
        "skipped d.png: binary data, not text",
        "skipped b.md: no reference summary",
        "skipped c.summary.txt: a summary with no document beside it",
    ]


def test_a_folder_with_no_reference_says_how_to_give_one(tmp_path):
    with pytest.raises(SumdError, match=r"report\.summary\.txt"):
        read_corpus(folder_of(tmp_path, {"a.md": BODY[0]}))
