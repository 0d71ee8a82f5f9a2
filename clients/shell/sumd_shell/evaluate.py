"""`sumd evaluate CORPUS... [--model M] [--json]`"""

import json
from dataclasses import asdict

from sumd_shell.learning import comparison, corpus_parser, plain_failures, read_corpora, track, warn_if_seen
from sumd_shell.terminal import warn
from sumd_summarizer.models import load_model
from sumd_summarizer.options import Options
from sumd_summarizer.training.evaluation import RANDOM, Evaluation, evaluate
from sumd_summarizer.training.jobs import untracked

DESCRIPTION = """\
Measure a model against reference summaries, beside the first sentences and random ones.
Unless you set a length, each extract has as many sentences as its reference."""


@plain_failures()
def run(arguments: list[str]) -> int:
    parser = corpus_parser("evaluate", DESCRIPTION)
    parser.add_argument("-m", "--model", default="default", metavar="M", help="a name or a path (default: default)")
    parser.add_argument("-n", "--sentences", metavar="N", help="this many sentences in each extract")
    parser.add_argument("-w", "--words", metavar="N", help="at most this many words")
    parser.add_argument("-r", "--ratio", metavar="R", help="this share of the sentences, as 0.2 or 20%%")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    args = parser.parse_intermixed_args(arguments)
    length = Options.parse({"sentences": args.sentences, "words": args.words, "ratio": args.ratio})
    name = f"{RANDOM} (model)" if args.model == RANDOM else args.model
    models = {name: load_model(args.model), "lead": load_model("lead")}
    records = read_corpora(args.corpora)
    warn_if_seen(name, models[name], records)
    evaluation = evaluate(
        records,
        [models] * len(records),
        None if length == Options() else length,
        seed=args.seed,
        warn=warn,
        track=untracked if args.json else track,
    )
    print(_as_json(name, evaluation) if args.json else comparison(evaluation).rstrip())
    return 0


def _as_json(model: str, evaluation: Evaluation) -> str:
    counts = evaluation.counts
    return json.dumps(
        {
            "model": model,
            "documents": len(evaluation.documents),
            "with_extracts": counts.get("f1", 0),
            "with_abstracts": counts.get("rouge", 0),
            "results": {
                system: {measure: asdict(evaluation.estimate(system, measure)) for measure in counts}
                for system in evaluation.systems
            },
        }
    )
