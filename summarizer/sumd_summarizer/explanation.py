"""A sentence's score, taken apart and put into words."""

from dataclasses import dataclass

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Ints
from sumd_summarizer.features import Case, Feature, Group
from sumd_summarizer.memo import once
from sumd_summarizer.models.base import Explainer
from sumd_summarizer.results import Reason

_STANDS_ASIDE = "does not apply to this language"
_NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class Explanation:
    base: float
    reasons: tuple[Reason, ...]
    why: tuple[Reason, ...]


@once
def _explainer(appraisal: Appraisal) -> Explainer:
    return appraisal.model.explainer(appraisal.matrix)


def explain(appraisal: Appraisal, sentences: Ints) -> list[Explanation]:
    document, features = appraisal.document, appraisal.model.features
    base, contributions = _explainer(appraisal)(sentences)
    explanations = []
    for sentence, parts in zip(sentences.tolist(), contributions.tolist(), strict=True):
        reasons = []
        for feature, value, part in zip(features, appraisal.matrix[sentence].tolist(), parts, strict=True):
            case = Case(document, sentence, value, helps=part >= 0)
            description = feature.describe(case) if feature.applies_to(document) else _STANDS_ASIDE
            reasons.append(Reason(feature=feature.name, contribution=part, description=description))
        explanations.append(Explanation(base, tuple(reasons), _grouped(features, reasons)))
    return explanations


def _grouped(features: list[Feature], reasons: list[Reason]) -> tuple[Reason, ...]:
    """Each group's sum, in the words of the feature that pulls hardest the same way."""
    groups: dict[Group, list[Reason]] = {}
    for feature, reason in zip(features, reasons, strict=True):
        groups.setdefault(feature.group, []).append(reason)
    summed = []
    for group, members in groups.items():
        total = sum(member.contribution for member in members)
        if abs(total) > _NEGLIGIBLE:
            leader = (max if total > 0 else min)(members, key=lambda member: member.contribution)
            summed.append(Reason(feature=group.value, contribution=total, description=leader.description))
    return tuple(sorted(summed, key=lambda reason: -abs(reason.contribution)))
