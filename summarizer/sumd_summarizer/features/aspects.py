"""Kinds of question whose answers seldom repeat the question's words. The lists are model-written."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Aspect:
    name: str
    asked_with: str
    told_with: str


ASPECTS = (
    Aspect(
        "a problem",
        "problem challenge difficulty risk wrong drawback downside disadvantage limitation weakness concern",
        "however but unfortunately although problem challenge issue risk drawback difficult hard lack fail suffer "
        "limited limitation cannot unable expensive costly poor ignore insufficient remain still often existing not",
    ),
    Aspect(
        "a result",
        "result outcome finding conclusion achieve",
        "result experiment experimental evaluation show demonstrate found achieve improve outperform "
        "significantly better best compared",
    ),
    Aspect("a decision", "decide decision agree settle", "decide decision agree settle choose chose chosen prefer"),
)
