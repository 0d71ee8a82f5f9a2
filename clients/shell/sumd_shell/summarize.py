"""`sumd [OPTIONS] [FILE | -]...`"""

import json
import sys
from argparse import Namespace

from sumd_server.wire import Json, located_model
from sumd_shell import views
from sumd_shell.inputs import STDIN
from sumd_shell.main import COMMANDS
from sumd_shell.pipeline import Pipeline
from sumd_shell.progress import Progress
from sumd_shell.terminal import BOLD, Parser, printable, styled, warn

# The server checks these, so that a wrong one gets the same message in every client.
OPTIONS = "sentences words ratio chars by_section format language title keywords query model explain all"

EXAMPLES = """\
examples:
  sumd design.md                      the few sentences that matter
  git log -20 | sumd -n 3             three sentences from a pipe
  sumd -q "why not TCP" design.md     those that bear on a question
  sumd --explain design.md            and why each was chosen
  sumd --json docs/*.md               one line of JSON for each file
"""


def run(arguments: list[str]) -> int:
    parser = _parser()
    args = parser.parse_intermixed_args(arguments) if "--" not in arguments else parser.parse_args(arguments)
    if args.version:
        from importlib.metadata import version

        print(f"sumd {version('sumd-lsp')}")
        return 0
    if not args.files and sys.stdin and sys.stdin.isatty():
        print(f"{parser.format_usage()}\n{EXAMPLES}\n`sumd --help` lists every option.")
        return 0

    names = args.files or [STDIN]
    failed = shown = 0
    articles = []
    with Progress(len(names)) as progress:
        for summary in Pipeline(_options(args), use_daemon=not args.no_daemon).summaries(names):
            with progress.step():
                label = "standard input" if summary["source"] == STDIN else summary["source"]
                for message in [summary["error"]] if "error" in summary else summary.get("warnings", ()):
                    warn(f"{label}: {message}")
                failed += "error" in summary
                if args.json:
                    print(json.dumps(summary), flush=True)
                elif args.html:
                    articles += [summary] * ("error" not in summary)
                elif "error" not in summary:
                    if len(names) > 1 and not args.locations:
                        print("\n" * bool(shown) + styled(f"==> {printable(label)} <==", BOLD))
                    print(_view(summary, args), end="", flush=True)
                    shown += 1
    if articles:
        from sumd_shell.page import page

        print(page(articles), end="")
    return 1 if failed else 0


def _options(args: Namespace) -> Json:
    options = {name: value for name in OPTIONS.split() if (value := getattr(args, name)) not in (None, False)}
    if args.model:
        options["model"] = located_model(args.model)
    if args.html:
        options["with_blocks"] = True
    return options | {"with_text": True} if args.highlight else options


def _view(summary: Json, args: Namespace) -> str:
    if args.highlight:
        return views.highlighted(summary) + ("\n" + views.listed(summary) if args.explain else "")
    return views.listed(summary, locations=args.locations, by_section=args.by_section, mark_chosen=args.all)


def _parser() -> Parser:
    commands = "".join(f"  sumd {name:31}{purpose}\n" for name, (_, purpose) in COMMANDS.items())
    parser = Parser(
        "sumd",
        usage="sumd [OPTIONS] [FILE | -]...",
        description="Print the few sentences that matter in a text, word for word.",
        epilog=f"other commands:\n{commands}\n{EXAMPLES}",
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="what to read; - or a pipe is standard input")
    parser.add_argument("--no-daemon", action="store_true", help="leave no process running; slower")
    parser.add_argument("--version", action="store_true", help="show the version and exit")

    add = parser.add_argument_group("length (choose one; the default grows slowly with the text)").add_argument
    add("-n", "--sentences", metavar="N", help="this many sentences")
    add("-w", "--words", metavar="N", help="whole sentences, up to this many words")
    add("--chars", metavar="N", help="whole sentences, up to this many characters")
    add("-r", "--ratio", metavar="R", help="this share of the sentences: 0.2 or 20%%")
    add("--by-section", action="store_true", help="the best sentence of each section, under its heading")

    add = parser.add_argument_group("reading and choosing").add_argument
    add("-q", "--query", metavar="TEXT", help="prefer sentences that bear on this question or topic")
    add("-f", "--format", metavar="NAME", help="read as this format, such as markdown or text")
    add("-l", "--language", metavar="CODE", help="the text's language, such as en or de")
    add("--title", metavar="TEXT", help="the text's title, if it has none of its own")
    add("--keywords", metavar="A,B", help="words that matter")
    add("-m", "--model", metavar="MODEL", help="default, ga, bayes, c45, lead, or a name or path of your own")

    output = parser.add_argument_group("output")
    output.add_argument("--explain", action="store_true", help="give the reasons for each sentence")
    output.add_argument("--all", action="store_true", help="list the unchosen sentences too")
    add = output.add_mutually_exclusive_group().add_argument
    add("--highlight", action="store_true", help="the whole text, with the extract bright and the rest dim")
    add("--locations", action="store_true", help="file:line:column: before each sentence")
    add("--html", action="store_true", help="a web page of the whole text, with a length slider and reasons")
    add("--json", action="store_true", help="one line of JSON for each input")
    return parser
