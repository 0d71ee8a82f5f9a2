"""In each case ‸ marks where the TL;DR must go."""

import pytest

RAIN = "The rain fell all night on the town."
QUOTE = f"> **TL;DR**\n>\n> - {RAIN}\n\n"
LIST = "\\noindent\\textbf{TL;DR}\n\\begin{itemize}\n  \\item %s\n\\end{itemize}\n\n"


@pytest.mark.parametrize(
    ("name", "text", "inserted"),
    [
        ("a.md", f"# Title\n\n‸## Section\n\n{RAIN}\n", QUOTE),
        ("a.md", f"---\ntitle: Floods\n---\n‸{RAIN}\n", QUOTE),
        ("a.md", f"# Title\r\n\r\n‸- {RAIN}\r\n", QUOTE.replace("\n", "\r\n")),
        ("a.md", "‸Use `<b>*x*` with a_b here.\n", "> **TL;DR**\n>\n> - Use \\<b\\>\\*x\\* with a_b here.\n\n"),
        ("a.md", "‸1999\\) was a wet year.\n", "> **TL;DR**\n>\n> - 1999\\) was a wet year.\n\n"),
        ("a.rst", f"Title\n=====\n\n‸-----\nParts\n-----\n\n{RAIN}\n", f".. admonition:: TL;DR\n\n   - {RAIN}\n\n"),
        (
            "a.tex",
            "\\begin{document}\n‸Prices rose by 5\\% in May.\n\\end{document}",
            LIST % "Prices rose by 5\\% in May.",
        ),
        ("a.tex", f"\\begin{{document}}\n‸\\begin{{itemize}}\n\\item {RAIN}\n\\end{{itemize}}", LIST % RAIN),
        (
            "a.html",
            "<body><h1>Title</h1>‸<p>\n<b>Cats</b> &amp; dogs fell all night.</p></body>",
            "<p><strong>TL;DR</strong></p>\n<ul>\n  <li>Cats &amp; dogs fell all night.</li>\n</ul>\n",
        ),
        ("a.eml", f"From: a@example.org\nSubject: Rain\n\n‸{RAIN}\n", f"TL;DR:\n- {RAIN}\n\n"),
        ("a.py", f"def f():\n‸    # {RAIN}\n    pass\n", f"    # TL;DR:\n    # - {RAIN}\n    #\n"),
        ("a.py", f'def f():\n    """‸{RAIN}"""\n', f"TL;DR:\n    - {RAIN}\n\n    "),
    ],
)
def test_it_goes_above_the_text_in_the_documents_markup(edit, name, text, inserted):
    editor = edit(text.replace("‸", ""), name)
    editor.show(sentences=1)
    ((change,),) = editor.actions()["Insert summary as TL;DR"]["edit"]["changes"].values()
    assert editor.edited(change) == text.replace("‸", inserted)


def test_it_splits_neither_a_list_nor_a_paragraph(edit):
    for above in ("- One item is here.\n- ", "One sentence is here.\n"):
        editor = edit(f"First of all.\n\n{above}{RAIN}\n")
        change = editor.show(range=editor.range(RAIN))["tldr"]
        assert editor.edited(change) == f"First of all.\n\n{QUOTE}{above}{RAIN}\n"


@pytest.mark.parametrize(
    ("name", "text"), [("a.srt", f"1\n00:00:01,000 --> 00:00:02,000\n{RAIN}\n"), ("a.py", f"x = 1  # {RAIN}\n")]
)
def test_it_is_not_offered_where_it_would_break_the_file(edit, name, text):
    editor = edit(text, name)
    assert editor.show()["sentences"]
    assert "Insert summary as TL;DR" not in editor.actions()
