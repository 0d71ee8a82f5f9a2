import pytest
from reading import Reading

SAID = ["The kiln is fired once a week, on a day with no wind.", "It cools overnight."]
SOURCES = {
    "a.c": "#include <a.h>\n/* The kiln is fired once a week,\n * on a day with no wind. */\n"
    "int a; // It cools overnight.",
    "A.java": "/**\n * The kiln is fired once a week, on a day\n * with no {@code wind}.\n * <p>It cools overnight.\n"
    ' * @param a the number of pots, at least one.\n */\nclass A { String s = "Not this one."; }',
    "a.rs": "//! The kiln is fired once a week,\n//! on a day with no `wind`.\n\n/// It cools overnight.\n/// ```\n"
    "/// fire it now. And wait.\n/// ```\nfn a() {}",
    "a.go": "// Copyright 2020 Ann. All rights reserved.\n\n//go:build linux\npackage a\n\n"
    "// The kiln is fired once a week, on a day with no\n// wind. It cools overnight.\nfunc A() {}",
    "a.js": "// The kiln is fired once a week, on a day\n// with no wind.\n// fire(kiln);\n"
    "let a; /* It cools overnight. */",
    "a.sh": "#!/bin/sh\n# ------\n# The kiln is fired once a week,\n# on a day with no wind.\n"
    "ls\n# It cools overnight.",
    "a.sql": "-- The kiln is fired once a week,\n-- on a day with no wind.\nSELECT 1; -- It cools overnight.",
    "a.hs": "{- The kiln is fired once a week,\n   on a day with no wind. -}\n-- | It cools overnight.\na = 1",
    "a.el": ";;; The kiln is fired once a week,\n;;; on a day with no wind.\n(a)\n;; It cools overnight.",
    "a.py": 'def a():\n    """The kiln is fired once a week, on a day\n    with no wind.\n\n    >>> a()\n    Done.\n\n'
    '    :param b: Not this one.\n    """\n    b = 1  # type: ignore\n    # It cools overnight.',
}


@pytest.mark.parametrize("name", SOURCES)
def test_only_comments_are_prose(name):
    reading = Reading(SOURCES[name], name=name)
    assert (reading.format, reading.sentences) == ("code", SAID)
    assert reading.sources[1] == SAID[1]


@pytest.mark.parametrize("options", [{"editor_language": "shellscript"}, {"format": "bash"}, {"format": "code"}, {}])
def test_the_language_may_come_from_the_editor_an_option_or_the_first_line(options):
    assert Reading(SOURCES["a.sh"], **options).sentences == SAID


@pytest.mark.parametrize("name", ["README", "notes.txt", "notes.org", "kiln.log", "minutes.2020", "README.1st", "-"])
def test_a_document_is_not_taken_for_code(name):
    assert Reading(" ".join(SAID), name=name).sentences == SAID
