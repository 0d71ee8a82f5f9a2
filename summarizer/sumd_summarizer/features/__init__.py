"""One small function for each feature, all in one registry."""

from sumd_summarizer.features import baseline, berker_gungor, content, form, neto_freitas_kaestner, structure
from sumd_summarizer.features.registry import REGISTRY, Case, Feature, Group

__all__ = [
    "REGISTRY",
    "Case",
    "Feature",
    "Group",
    "baseline",
    "berker_gungor",
    "content",
    "form",
    "neto_freitas_kaestner",
    "structure",
]
