import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumd_server.editor.positions import Positions

ENCODINGS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(derandomize=True, deadline=None, max_examples=60)
@given(text=st.text("a é€😀\r\n\f\u2028\x85", max_size=30))
def test_every_offset_has_the_position_that_encoding_its_line_gives(encoding, text):
    positions, (codec, unit) = Positions(text, encoding), ENCODINGS[encoding]
    for offset in range(len(text) + 1):
        if text[max(0, offset - 1) : offset + 1] != "\r\n" or offset == 0:
            *above, line = re.split(r"\r\n|\r|\n", text[:offset])
            expected = {"line": len(above), "character": len(line.encode(codec)) // unit}
            assert positions.position(offset) == expected
            assert positions.offset(**expected) == offset


def test_a_place_that_is_none_goes_to_the_nearest():
    positions = Positions("a😀\r\nb", "utf-16")
    assert [positions.offset(0, 2), positions.offset(0, 2**31), positions.offset(9, 0)] == [1, 2, 5]
