"""`sumd models`"""

import textwrap

from sumd_shell.terminal import BOLD, Parser, printable, styled, warn
from sumd_summarizer.arrays import ratio
from sumd_summarizer.errors import SumdError
from sumd_summarizer.models import SHIPPED, available_models, load_model, model_path
from sumd_summarizer.models.base import Model

MOST_FEATURES = 5
METHODS = {
    "default": "boosted trees, with rules against repeats and loose ends",
    "ga": "weights found by a genetic algorithm (Berker and Güngör, 2012)",
    "bayes": "Naive Bayes (Neto, Freitas and Kaestner, 2002)",
    "c45": "a C4.5 decision tree (Neto, Freitas and Kaestner, 2002)",
    "lead": "the first sentences",
}


def run(arguments: list[str]) -> int:
    parser = Parser("sumd models", description="List the models, what each learned from, and what it leans on most.")
    parser.add_argument("models", nargs="*", metavar="NAME|PATH", help="only these")
    names = parser.parse_args(arguments).models or available_models()
    shown = 0
    for name in names:
        try:
            print("\n" * bool(shown) + _description(name, load_model(name)))
            shown += 1
        except SumdError as error:
            warn(str(error))
    return 0 if shown == len(names) else 1


def _description(name: str, model: Model) -> str:
    card, path, importances = model.card, model_path(name), model.importances()
    shares = zip(card.features, ratio(importances, importances.sum()).tolist(), strict=True)
    strongest = sorted(shares, key=lambda pair: -pair[1])[:MOST_FEATURES]
    corpora = ", ".join(f"{corpus}\xa0({count:,})" for corpus, count in card.corpora.items())
    facts = {
        "learned from": f"{sum(card.corpora.values()):,} documents: {corpora}" if corpora else "nothing",
        "leans on": ", ".join(f"{feature}\xa0{share:.0%}" for feature, share in strongest if share) or "nothing",
    }
    lines = [f"{styled(printable(name), BOLD)}: {printable(METHODS.get(card.learner, card.learner))}"]
    for label, fact in facts.items():
        lines += textwrap.wrap(printable(fact), 100, initial_indent=f"  {label:14}", subsequent_indent=" " * 16)
    if path.parent != SHIPPED:
        lines.append(f"  {'file':14}{printable(str(path))}")
    return "\n".join(lines).replace("\xa0", " ")  # It kept each name on one line with its figure.
