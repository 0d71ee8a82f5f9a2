"""`sumd train CORPUS... [--learner NAME] --out NAME|PATH`"""

import os
import shlex
from pathlib import Path

from sumd_shell.learning import TITLES, comparison, corpus_parser, plain_failures, read_corpora, track, warn_if_seen
from sumd_shell.terminal import Failure, UsageError, printable, warn
from sumd_summarizer.models import SHIPPED, is_path, load_model, model_path
from sumd_summarizer.models.files import write_model
from sumd_summarizer.training.evaluation import Evaluation
from sumd_summarizer.training.learners import FOLDS, LEARNERS, NEW, train

FEW_DOCUMENTS = 20  # With fewer, a bootstrap interval is too narrow to trust.


@plain_failures()
def run(arguments: list[str]) -> int:
    parser = corpus_parser("train", "Learn what matters in your own documents, and test whether that helps.")
    parser.add_argument("--learner", choices=LEARNERS, default="default", help="how to learn (default: default)")
    parser.add_argument("-o", "--out", required=True, metavar="NAME|PATH", help="a name for --model, or a file")
    args = parser.parse_intermixed_args(arguments)
    path = _destination(args.out, args.corpora)
    records = read_corpora(args.corpora)
    warn_if_seen("default", load_model("default"), records)
    model, evaluation = train(records, LEARNERS[args.learner], seed=args.seed, warn=warn, track=track)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_model(model, path)
    except OSError as error:
        raise Failure(f"{path}: cannot save the model: {error.strerror}") from None
    print(printable(f"Saved {path}. Use it with: sumd --model {shlex.quote(args.out)} FILE"))
    print(f"In this {FOLDS}-fold cross-validation, `{NEW}` is tested only on documents that it did not learn from.\n")
    print(comparison(evaluation), _verdict(evaluation), sep="\n")
    return 0


def _destination(out: str, corpora: list[Path]) -> Path:
    """Checked now, so that no training is wasted."""
    if not out:
        raise UsageError("--out needs a name or a path")
    path = model_path(out)
    if not is_path(out) and path.parent == SHIPPED:
        raise UsageError(f"{out!r} is the name of a shipped model; choose another for --out")
    if out.endswith(os.sep) or (path.exists() and not path.is_file()):
        raise Failure(f"{out}: --out must name a file, and this is {'not one' if path.exists() else 'a folder'}")
    if path.resolve() in map(Path.resolve, corpora):
        raise UsageError(f"{out}: --out would replace the corpus")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise Failure(f"{path}: cannot save a model there: {folder} is not a folder that you can write in")
    return path.resolve() if path.is_symlink() else path


def _verdict(evaluation: Evaluation) -> str:
    margins = {other: evaluation.margin(NEW, other) for other in ("default", "lead")}
    lines = [
        f"{TITLES[evaluation.main_measure]}, {NEW} minus {other}: "
        f"{100 * margin.mean:+.1f} ({100 * margin.low:+.1f} to {100 * margin.high:+.1f})"
        for other, margin in margins.items()
    ]
    rival = min(margins, key=lambda other: margins[other].mean)
    if all(margin.low > 0 for margin in margins.values()):
        verdict = "The new model is better than default and lead on these documents, and worth using."
    elif margins[rival].high < 0:
        verdict = f"The new model is worse than {rival} on these documents, and not worth using."
    else:
        verdict = "The new model is not clearly better than what you have. More documents may settle it."
    caution = [f"With under {FEW_DOCUMENTS} documents, that is a rough guide."]
    return "\n".join([*lines, verdict, *caution * (len(evaluation.documents) < FEW_DOCUMENTS)])
