import os
import shutil
import signal

import pytest

from sumd_summarizer.models import model_path


def test_a_named_model_is_listed_and_served_and_retraining_needs_no_restart(fresh_sumd, planted, tmp_path):
    text, wanted = planted.document(100)

    def served():
        return [sentence["text"] for sentence in fresh_sumd.json("-m", "team", "-n", 3, input=text)["sentences"]]

    done = fresh_sumd.run("train", planted.corpus(), "--learner", "c45", "--out", "team")
    assert done.returncode == 0, done.stderr
    assert "reading 30 documents" in done.stderr
    assert {"new", "default", "lead", "random"} <= {line.split(" ")[0] for line in done.stdout.splitlines()}
    assert "better than default and lead" in done.stdout
    assert served() == wanted
    daemon = fresh_sumd.pid()

    listing = fresh_sumd.run("models").stdout.partition("\nteam: ")[2]
    assert "30 documents: corpus (30)" in listing
    assert "proper_names 100%" in listing
    assert str(fresh_sumd.home) in listing

    def ending(text):
        return [f"The {sentence.strip()}" for sentence in text.split("The ")[-3:]]

    (reports := tmp_path / "reports").mkdir()
    for number in range(30):
        (reports / f"{number}.md").write_text(planted.document(number)[0])
        (reports / f"{number}.summary.txt").write_text(" ".join(ending(planted.document(number)[0])))
    assert fresh_sumd.run("train", reports, "--learner", "c45", "--out", "team").returncode == 0
    assert served() == ending(text) != wanted
    assert fresh_sumd.pid() == daemon


@pytest.mark.parametrize("ctrl_c", [True, False])
def test_an_interrupted_training_leaves_the_old_model_whole_and_no_worker_behind(ctrl_c, sumd, planted, tmp_path):
    out = shutil.copy(model_path("lead"), tmp_path / "model.npz")
    training = sumd.spawn("train", planted.corpus(100), "--learner", "ga", "--out", out, start_new_session=True)
    assert any(line.startswith(b"training") for line in training.stderr)
    if ctrl_c:
        os.killpg(training.pid, signal.SIGINT)  # As a terminal does, to the workers too.
        assert (training.communicate(timeout=60), training.returncode) == ((b"", b"sumd: interrupted\n"), 130)
    else:
        training.kill()
        training.communicate(timeout=60)  # The pipes stay open for as long as any worker lives.
    assert out.read_bytes() == model_path("lead").read_bytes()


def test_evaluate_sets_a_model_beside_lead_and_random(sumd, planted):
    rows = [planted.row(number) | {"extracts": [[[0, 30]]]} for number in range(20)]
    report = sumd.json("evaluate", planted.write([*rows, planted.row(20, "abstracts")]), "--model", "ga", "-n", 2)
    assert (report["model"], report["with_extracts"], report["with_abstracts"]) == ("ga", 20, 1)
    assert list(report["results"]) == ["ga", "lead", "random"]
    lead, random = report["results"]["lead"], report["results"]["random"]
    assert [lead[measure]["mean"] for measure in ("precision", "recall", "f1")] == pytest.approx([1 / 2, 1, 2 / 3])
    assert random["recall"]["low"] < 2 / 12 < random["recall"]["high"]
    assert 0 < lead["rouge1"]["mean"] < 1


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("train corpus.jsonl --out x.npz", 1, "too few documents"),
        ("train bad.jsonl --out x.npz", 1, "bad.jsonl:2: not JSON"),
        ("train corpus.jsonl", 2, "--out"),
        ("train corpus.jsonl --out ga", 2, "shipped model"),
        ("train corpus.jsonl --out corpus.jsonl", 2, "would replace the corpus"),
        ("train corpus.jsonl --out corpus.jsonl/x.npz", 1, "cannot save"),
        ("train corpus.jsonl --out .", 1, "must name a file"),
        ("train corpus.jsonl --out x --seed -1", 2, "whole number"),
        ("evaluate corpus.jsonl --model nonesuch", 1, "no model 'nonesuch'"),
        ("evaluate corpus.jsonl -n 0", 2, "whole number"),
        ("models bad.jsonl", 1, "damaged"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, status, message, sumd, planted, tmp_path):
    planted.corpus(2)
    planted.write([planted.row(0), "{"], "bad.jsonl")
    done = sumd.run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr
