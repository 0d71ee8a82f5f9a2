"""Code actions, dimming, hover and highlights."""

import re

import pytest

from sumd_server.editor.hover import as_markdown
from sumd_summarizer import Reason, Sentence

FIRST, SECOND, THIRD = "The 👩‍🚀 crew lands on Friday.", "Café 🍰 owners feed\r\nthem all.", "Nobody minds the 🌧 rain."
TEXT = f"# Launch 🚀\r\n\r\nAn introduction\u2028opens.\r\n\f\r\n\r\n{FIRST} {SECOND} {THIRD}\r\n\r\nIt ends.\r\n"
MARKDOWN_HOVER = {"hover": {"contentFormat": ["markdown", "plaintext"]}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_select_summarize_hover_lengthen_clear(edit, encoding):
    editor = edit(TEXT, encoding=encoding, settings={"model": "lead", "sentences": 1})
    assert editor.server["positionEncoding"] == encoding
    assert editor.hover("crew") is None

    editor.choose("Summarize selection", editor.range(FIRST, THIRD))
    assert editor.dimmed() == [f"{SECOND} {THIRD}"]
    (mark,) = editor.heard("textDocument/publishDiagnostics")[-1]["diagnostics"]
    assert (mark["severity"], mark["tags"]) == (4, [1])
    assert editor.heard("window/showMessage")[-1]["message"] == "sumd: 1 of 3 sentences"
    assert editor.hover("crew").startswith("Chosen · rank 1 of 3")
    assert editor.hover("rain").startswith("Not chosen · rank 3 of 3")
    assert editor.slice(editor.ask("textDocument/hover", "owners")["range"]) == SECOND
    assert editor.hover("introduction") is None
    assert "Shorter summary" not in editor.actions()

    for title, dimmed in [("Longer", [THIRD]), ("Longer", []), ("Shorter", [THIRD]), ("Clear", [])]:
        editor.choose(f"{title} summary")
        assert editor.dimmed() == dimmed
    assert editor.hover("crew") is None
    assert list(editor.actions()) == ["Summarize document", "Summarize by section"]


def test_all_but_the_extract_dims_or_folds(edit, sumd, article):
    editor = edit(article, settings={})
    for title, options in [("Summarize document", []), ("Summarize by section", ["--by-section"])]:
        answer = editor.choose(title)
        chosen = [article[s["start"] : s["end"]] for s in sumd.json(*options, input=article)["sentences"]]
        assert [editor.slice(sentence["range"]) for sentence in answer["sentences"]] == chosen
        rest = re.split("|".join(map(re.escape, chosen)), article)
        assert editor.dimmed() == [part.strip() for part in rest if part.strip()]
    assert edit(TEXT).show(sentences=2)["folds"] == [
        {"startLine": 0, "endLine": 1},
        {"startLine": 6, "endLine": 8},
    ]


def test_no_light_bulb_follows_the_cursor(edit):
    editor = edit(TEXT)
    assert editor.actions(triggerKind=2) == editor.actions(only=["quickfix"]) == {}
    assert "Summarize selection" in editor.actions(editor.range(FIRST), triggerKind=2, only=["source"])
    assert "Summarize document" in editor.actions(editor.range("T"))  # Helix's cursor.


def test_next_goes_round_the_chosen_sentences(edit):
    editor = edit(TEXT, window={"showDocument": {"support": True}})
    editor.client.replies["window/showDocument"] = {"success": True}
    editor.show(range=editor.range(FIRST, THIRD), sentences=2)
    for cursor, target in [("crew", SECOND), ("rain", FIRST)]:
        editor.choose("Next chosen sentence", editor.range(cursor))
        assert editor.heard("window/showDocument")[-1]["selection"]["start"] == editor.range(target)["start"]

    editor = edit(TEXT)
    editor.show(sentences=1)
    editor.choose("Next chosen sentence")
    assert editor.heard("window/showMessage")[-1]["message"].endswith("on line 3")


def test_an_edit_or_closing_takes_the_marks_away(edit):
    editor = edit(TEXT)
    editor.show(sentences=1)
    editor.change(TEXT)
    assert editor.dimmed()
    editor.change(f"🙂 More.\n\n{TEXT}")
    assert (editor.dimmed(), editor.hover("crew")) == ([], None)
    assert editor.slice(editor.show(sentences=1)["sentences"][0]["range"]) == "🙂 More."
    editor.client.notify("textDocument/didClose", {"textDocument": editor.document})
    assert editor.dimmed() == []


def test_a_selection_is_read_in_its_document(edit):
    text = "# Rivers\n\n```\nGo. Or that.\n```\n\n- Rain fills\n  the *marsh* slowly.\n- Rivers rise fast.\n\nEnd."
    editor = edit(text)
    answer = editor.show(range=editor.range("Or that", "Rivers rise"), sentences=9)
    assert [sentence["text"] for sentence in answer["sentences"]] == [
        "Rain fills the marsh slowly.",
        "Rivers rise fast.",
    ]
    assert answer["title"] == "Rivers"
    assert editor.dimmed() == ["Or that.\n```\n\n-", "-"]


def test_the_editors_language_names_the_format(edit):
    editor = edit("x = 'Not this one.'\n# The cache holds every page.\n", name="Untitled-1", language="python")
    assert [sentence["text"] for sentence in editor.show()["sentences"]] == ["The cache holds every page."]


def test_a_text_with_no_prose_says_so(edit):
    editor = edit("```\ncode\n```\n")
    assert editor.choose("Summarize document")["sentences"] == editor.dimmed() == []
    assert editor.heard("window/showMessage")[-1]["message"] == "sumd: no prose found"


def test_hover_gives_the_strongest_reasons_and_the_note(edit, article):
    editor = edit(article, settings={})
    for sentence in editor.show(all=True, explain=True)["sentences"]:
        heading, *reasons = editor.hover(article[sentence["start"] : sentence["end"]]).splitlines()
        assert re.sub("[“”]", "", heading).endswith(sentence.get("note", " of 15").replace("*", ""))
        assert len(reasons) == min(4, sum(abs(reason["contribution"]) >= 0.005 for reason in sentence["why"]))
        assert reasons[0].startswith(f"{sentence['why'][0]['contribution']:+.2f} ")
        sides = {"+-"[reason["contribution"] < 0] for reason in sentence["why"] if abs(reason["contribution"]) > 0.01}
        assert sides <= {reason[0] for reason in reasons}


def test_hover_escapes_what_it_quotes():
    reason = Reason(feature="title", contribution=1, description="shares *[a](b) <i> `c` _d_* with a_b")
    place = {"start": 0, "end": 1, "line": 1, "column": 1, "section": None, "text": ""}
    sentence = Sentence(**place, selected=False, rank=2, score=1, why=(reason,), note="under *![e](f) &lt;*")
    assert as_markdown(sentence, 3) == (
        r"**Not chosen** · rank 2 of 3 · under *!\[e\](f) \&lt;*" "\n\n"
        r"`+1.00` shares *\[a\](b) \<i\> \`c\` \_d\_* with a_b"
    )  # fmt: skip


def test_hover_is_markdown_where_the_editor_takes_it(edit):
    editor = edit(TEXT, settings={"hover": "always", "model": "lead"}, textDocument=MARKDOWN_HOVER)
    assert editor.hover("introduction").startswith("**Chosen** · rank 1 of 5")
    assert editor.dimmed() == []


def test_a_noun_lights_up_its_chain(edit):
    editor = edit("The 🚗 car stopped at noon.\r\nAn automobile is heavy. The cars were red.")
    assert editor.ask("textDocument/documentHighlight", "car") is None
    editor.show()
    marks = editor.ask("textDocument/documentHighlight", "automobile")
    assert [editor.slice(mark["range"]) for mark in marks] == ["car", "automobile", "cars"]
    assert editor.ask("textDocument/documentHighlight", "were") is None


def test_the_custom_requests_give_ranges_and_show_nothing(edit):
    editor = edit(TEXT)
    source = {"range": editor.range(SECOND, THIRD), "sentences": 1}
    (sentence,) = editor.ask("sumd/summarize", **source)["sentences"]
    assert editor.slice(sentence["range"]) == TEXT[sentence["start"] : sentence["end"]] == SECOND
    explained = editor.ask("sumd/explain", "rain", **source)
    assert (editor.slice(explained["range"]), explained["selected"]) == (THIRD, False)
    assert explained["base"] + sum(r["contribution"] for r in explained["reasons"]) == pytest.approx(explained["score"])
    assert (editor.dimmed(), editor.hover("rain")) == ([], None)

    position = editor.position(TEXT.index(THIRD))
    assert editor.client.request("sumd/explain", {"text": TEXT, "position": position})["text"] == THIRD


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"textDocument": {"uri": "file:///not/open.md"}}, "open document"),
        ({"range": {"start": {"line": -1, "character": 0}, "end": {}}}, "line and a character"),
        ({"range": 3}, "start and an end"),
        ({"text": "Also this."}, "one source"),
        ({"sentences": 0}, "whole number"),
    ],
)
def test_a_wrong_request_gets_a_message(edit, params, message):
    editor = edit(TEXT)
    with pytest.raises(editor.client.Error, match=message):
        editor.ask("sumd/summarize", **params)
