"""Corpora in which one plain rule decides what belongs in the summary."""

import json
from random import Random

import pytest

NOUNS = """
    baker barn basket bell boat bridge candle cart cellar chimney clock farmer fence field garden gate hammer harbour
    kettle ladder lantern meadow mill miller orchard oven path pond roof saddle sailor shed stable tower wagon window
""".split()  # noqa: SIM905
VERBS = ["faced", "followed", "hid", "passed", "reached", "shaded", "touched", "watched"]
PLACES = ["Paris", "London", "Berlin", "Madrid", "Texas", "Canada", "Japan", "Egypt"]


class Planted:
    """Each text has twelve sentences, and its summary is the three that name a place."""

    def __init__(self, folder):
        self.folder = folder

    def document(self, number):
        """The text, and the sentences of its summary."""
        random = Random(number)
        chosen = sorted(random.sample(range(12), 3))
        places = [
            random.choice(PLACES) if place in chosen else random.choice(["winter", "spring"]) for place in range(12)
        ]
        sentences = [
            "The {} {verb} the {} near the {} in {place}.".format(
                *random.sample(NOUNS, 3), verb=random.choice(VERBS), place=place
            )
            for place in places
        ]
        return " ".join(sentences), [sentences[place] for place in chosen]

    def row(self, number, reference="extracts"):
        text, summary = self.document(number)
        spans = [[text.index(sentence), text.index(sentence) + len(sentence)] for sentence in summary]
        return {"text": text, reference: [spans if reference == "extracts" else " ".join(summary)]}

    def write(self, rows, name="corpus.jsonl"):
        path = self.folder / name
        path.write_text("".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows), "utf-8")
        return path

    def corpus(self, size=30, reference="extracts"):
        return self.write([self.row(number, reference) for number in range(size)])


@pytest.fixture
def planted(tmp_path):
    return Planted(tmp_path)
