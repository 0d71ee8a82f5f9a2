"""What the command prints, for programs and for people."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from sumd_shell import views
from sumd_summarizer import summarize
from sumd_summarizer.results import as_json

STYLE = re.compile(r"\x1b\[\d+m")


def test_plain_output_is_the_chosen_sentences_in_source_order(sumd, document, article):
    lines = sumd.run("-n", 4, document).stdout.splitlines()
    places = [" ".join(article.split()).index(line) for line in lines]
    assert len(lines) == 4
    assert places == sorted(places)
    assert lines == [sentence["text"] for sentence in sumd.json("-n", 4, document)["sentences"]]


def test_a_pipe_reads_like_a_file(sumd, document, article):
    expected = sumd.run(document).stdout
    assert sumd.run("-f", "markdown", input=article).stdout == sumd.run("-", input=article).stdout == expected


@pytest.mark.parametrize(
    ("option", "value", "size", "least", "most"),
    [
        ("--words", 40, lambda text: len(text.split()), 20, 40),
        ("--chars", 200, lambda text: len(text.strip()), 100, 200),
        ("--ratio", "20%", lambda text: len(text.splitlines()), 3, 3),
    ],
)
def test_lengths(sumd, document, option, value, size, least, most):
    assert least <= size(sumd.run(document, option, value).stdout) <= most


def test_several_files_are_headed_as_by_head(sumd, tmp_path):
    (tmp_path / "a.txt").write_text("The river rose.")
    (tmp_path / "-b.txt").write_text("The river fell.")
    done = sumd.run("--", "a.txt", "-", "-b.txt", input="The river froze.", cwd=tmp_path)
    assert done.stdout.split("\n\n") == [
        "==> a.txt <==\nThe river rose.",
        "==> standard input <==\nThe river froze.",
        "==> -b.txt <==\nThe river fell.\n",
    ]


def test_json_has_one_line_for_each_input_in_order(sumd, tmp_path):
    names = [f"{number}.txt" for number in range(101)]
    for number, name in enumerate(names):
        if number % 50:  # Long ones among the short, so that answers come out of order.
            (tmp_path / name).write_text(f"The river rose by {number} metres. " * (500 if number % 7 == 0 else 1))
    done = sumd.run("--json", *names, cwd=tmp_path)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 1
    assert [answer["source"] for answer in answers] == names
    for number, answer in enumerate(answers):
        if number % 50:
            assert answer["sentences"][0]["text"] == f"The river rose by {number} metres."
        else:
            assert (answer["error"], answer["sentences"]) == ("no such file or directory", [])


def test_locations_point_at_the_sentences(sumd, document, article):
    lines = sumd.run("--locations", "-n", 15, document.name, cwd=document.parent).stdout.splitlines()
    assert len(lines) == 15
    for name, line, column, text in (line.split(":", 3) for line in lines):
        assert name == document.name
        assert article.splitlines()[int(line) - 1][int(column) - 1 :].startswith(text[1:12])


def test_all_marks_the_chosen(sumd, document):
    lines = sumd.run("--all", "-n", 2, document).stdout.splitlines()
    assert len(lines) == 15
    assert [line[2:] for line in lines if line.startswith("* ")] == sumd.run("-n", 2, document).stdout.splitlines()


def test_by_section_puts_each_sentence_under_its_heading(sumd, document):
    sentences = sumd.json("--by-section", document)["sentences"]
    sections = {sentence["section"]: [] for sentence in sentences}
    for sentence in sentences:
        sections[sentence["section"]].append(f"  {sentence['text']}")
    assert len(sections) > 1
    expected = [line for heading, lines in sections.items() for line in (heading, *lines)]
    assert sumd.run("--by-section", document).stdout.splitlines() == expected


def test_a_speaker_is_shown_beside_the_sentence():
    assert views.listed({"sentences": [{"speaker": "Ada", "text": "The river rose."}]}) == "Ada: The river rose.\n"


@pytest.mark.parametrize(
    "options",
    [
        {"query": "When does the council vote?"},
        {"keywords": "marshes, bridge", "title": "Floods"},
        {"model": "lead", "language": "de"},
    ],
)
def test_the_command_gives_the_librarys_answer(sumd, article, options):
    flags = [f"--{name}={value}" for name, value in options.items()]
    expected = as_json(summarize(article, explain=True, **options)) | {"source": "-"}
    answer = sumd.json("--explain", *flags, input=article)
    assert rounded(answer) == rounded(expected)


def rounded(value):
    return json.loads(json.dumps(value), parse_float=lambda number: round(float(number), 4))


def test_explain_gives_the_strongest_reasons(sumd, document, on_terminal):
    [sentence] = sumd.json("-n", 1, "--explain", document)["sentences"]
    text, facts, strongest, *_ = sumd.run("-n", 1, "--explain", document).stdout.splitlines()
    assert text == sentence["text"]
    assert f"line {sentence['line']}, rank 1" in facts
    assert strongest.split()[0] == f"{sentence['why'][0]['contribution']:+.2f}"

    bars = [line for line in STYLE.sub("", on_terminal("--explain", document)).splitlines() if re.search("[█-▏]", line)]
    assert len(bars) > 3
    assert len({re.match(r" +[-+][\d.]+ [█-▏]+ +", line).end() for line in bars}) == 1


def test_highlight_shows_the_whole_text(sumd, document, article, on_terminal):
    chosen = sumd.json("-n", 2, document)["sentences"]
    passages = [article[sentence["start"] : sentence["end"]] for sentence in chosen]
    document.write_bytes(article.replace("\n", "\r\n").encode("utf-16"))

    piped = sumd.run("--highlight", "-n", 2, document).stdout
    assert re.findall(r"\[\[(.*?)\]\]", piped, re.DOTALL) == passages
    assert re.sub(r"\[\[|\]\]", "", piped) == article

    shown = on_terminal("--highlight", "-n", 2, document)
    assert re.findall(r"\x1b\[1m(.*?)\x1b\[0m", shown) == "\n".join(passages).splitlines()
    assert STYLE.sub("", shown) == article


def test_colour_is_for_terminals_that_want_it(sumd, document, on_terminal):
    assert "\x1b" in on_terminal("--explain", document)
    assert "\x1b" in sumd.run("--explain", document, env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b" not in on_terminal("--explain", document, env={"NO_COLOR": "1"})
    assert "\x1b" not in sumd.run("--explain", document).stdout


@pytest.mark.parametrize("view", ["--explain", "--highlight", "--locations", "--by-section", "--json"])
def test_no_control_character_gets_through(sumd, tmp_path, view):
    name = "a\x1b]0;b\x07\x9b\r.md"
    (tmp_path / name).write_text("# Flood&#27;[2J\n\nThe river \x1b[2Jrose \x9b2J over&#27;c the&#7; town.\n", "utf-8")
    done = sumd.run(view, name, f"missing{name}", cwd=tmp_path)
    assert "river" in done.stdout
    assert "missing" in done.stderr
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", done.stdout + done.stderr)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS allows only UTF-8 in names")
def test_any_file_name_and_locale_will_do(sumd, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.txt")
    path.write_text("The café is flooded.", "utf-8")
    done = sumd.run("--locations", path.name, cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.stdout, done.stderr) == ("caf?.txt:1:1: The café is flooded.\n", "")


def test_a_long_run_shows_progress_and_wipes_it(document, tmp_path, on_terminal):
    slow = tmp_path / "slow"
    os.mkfifo(slow)

    def feed():
        with slow.open("w") as pipe:
            time.sleep(1.1)
            pipe.write("The river rose.")

    shown = on_terminal(slow, document, meanwhile=feed)
    assert "1/2 files\r\x1b[K" in shown
    assert "2/2" not in shown


def test_a_reader_that_leaves_early_is_no_error(sumd, document):
    process = sumd.spawn("--all", *[document] * 100)
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line(sumd, document):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        process = sumd.spawn(document, stdout=full)
    assert (process.wait(60), process.stderr.read()) == (1, b"sumd: No space left on device\n")


def test_ctrl_c_is_quiet(sumd, document):
    process = sumd.spawn(document, document, "-", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, b"")


def test_help_and_version(sumd, on_terminal):
    assert re.fullmatch(r"sumd \d+\.\d+\S*\n", sumd.run("--version").stdout)
    assert all(part in sumd.run("--help").stdout for part in ("examples:", "--by-section", "sumd daemon"))
    assert "examples:" in on_terminal()


def test_a_summary_imports_nothing_heavy(sumd, document):
    sumd.run("daemon", "start")
    command = [sys.executable, "-X", "importtime", sumd.executable, document]
    log = subprocess.run(command, env=sumd.env, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "sumd_shell.pipeline" in imported
    assert not imported & {"asyncio", "dataclasses", "subprocess", "typing"}
    assert not imported & {"numpy", "platformdirs", "pygls", "sumd_summarizer"}
