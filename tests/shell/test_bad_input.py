"""Each fault gets one line that names its cause, and the right exit status."""

import pytest

from sumd_shell import inputs
from sumd_summarizer.readers import FORMATS, limits


def assert_says(done, status, cause):
    [message] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (status, "")
    assert message.startswith("sumd: ")
    assert cause in message


@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff"])
def test_empty_input_gives_nothing(sumd, text):
    done = sumd.run(input=text)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_text_without_prose_says_so(sumd):
    assert_says(sumd.run("-f", "markdown", input="```\nx = 1\n```\n"), 0, "no prose")


def test_unreadable_inputs(sumd, tmp_path):
    assert_says(sumd.run("missing.md"), 1, "missing.md: no such file")
    assert_says(sumd.run(tmp_path), 1, f"{tmp_path}: a folder")
    assert_says(sumd.run(input=bytes(range(256)) * 20), 1, "standard input: binary data")


def test_one_bad_file_does_not_stop_the_others(sumd, document):
    done = sumd.run("missing.md", document)
    assert (done.returncode, done.stdout) == (1, f"==> {document} <==\n{sumd.run(document).stdout}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-n", "0"], "sentences must be"),
        (["-n", "-3"], "sentences must be"),
        (["-w", "many"], "words must be"),
        (["-r", "150%"], "ratio must be"),
        (["-r", "nan"], "ratio must be"),
        (["-n", "2", "-w", "9"], "one length"),
        (["-f", "papyrus"], "unknown format"),
        (["--json", "--highlight"], "not allowed with"),
        (["--loud"], "--loud"),
    ],
)
def test_wrong_usage_is_said_once(sumd, document, arguments, cause):
    assert_says(sumd.run(*arguments, document, document, document), 2, cause)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_way_a_file_was_saved_makes_no_difference(sumd, article, encoding):
    saved = article.replace("\n", "\r\n").encode(encoding)
    assert sumd.run("--all", input=saved).stdout == sumd.run("--all", input=article).stdout


@pytest.mark.parametrize(("start", "limit"), [(b"Words. ", "20 MB"), (b"%PDF-1.7\n", "100 MB")])
def test_a_huge_file_is_refused_unread(sumd, tmp_path, start, limit):
    with (tmp_path / "huge").open("wb") as file:
        file.write(start)
        file.truncate(10**11)
    assert_says(sumd.run(tmp_path / "huge"), 1, limit)


def test_an_endless_pipe_is_refused_at_the_limit(sumd):
    process, chunks = sumd.spawn(bufsize=0), 0
    with pytest.raises(BrokenPipeError):
        while True:
            process.stdin.write(b"The river ran on.   " * 5000)
            chunks += 1
    assert chunks < 220
    assert process.wait(60) == 1
    assert b"20 MB" in process.stderr.read()


def test_the_clients_limits_are_the_librarys():
    """The client cannot afford to import them."""
    assert (inputs.MAX_TEXT_BYTES, inputs.MAX_FILE_BYTES) == (limits.MAX_TEXT_BYTES, limits.MAX_FILE_BYTES)
    assert set(inputs.CONTAINERS) == {known.magic for known in FORMATS if known.magic}
