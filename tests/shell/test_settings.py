"""config.toml, and `sumd doctor`."""

import shutil

import pytest

from sumd_summarizer.models import model_path


def test_settings_apply_at_once_and_options_beat_them(sumd, document):
    for count in (1, 5):
        sumd.configure(f"\ufeffsentences = {count}\r\n")
        assert len(sumd.json(document)["sentences"]) == count
    assert len(sumd.json("--ratio", 1, document)["sentences"]) == 15


def test_a_models_path_counts_from_the_settings_folder(sumd, document):
    shutil.copyfile(model_path("lead"), sumd.configure('model = "first.npz"').with_name("first.npz"))
    assert sumd.run(document).stdout == sumd.run("-m", "lead", document).stdout


@pytest.mark.parametrize(
    ("toml", "cause"),
    [("sentences = ", "Invalid value"), ("sentenses = 3", "unknown setting 'sentenses'"), ("words = 0", "words must")],
)
def test_a_bad_setting_names_its_file(sumd, document, toml, cause):
    path = sumd.configure(toml)
    done = sumd.run(document, document)
    [message] = done.stderr.splitlines()
    assert done.returncode == 2
    assert message.startswith(f"sumd: {path}: {cause}")


def test_doctor_finds_nothing_wrong_with_a_sound_installation(sumd):
    done = sumd.run("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"process {sumd.pid()}" in done.stdout


def test_doctor_says_what_to_do_about_each_fault(fresh_sumd, tmp_path):
    config = fresh_sumd.configure("sentences = 0")
    damaged = tmp_path / "sumd" / "models" / "damaged.npz"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("not a model")
    fresh_sumd.runtime.mkdir()
    fresh_sumd.runtime.chmod(0o777)
    done = fresh_sumd.run("doctor", env={"XDG_DATA_HOME": str(tmp_path)})
    assert (done.returncode, done.stdout.count("FAULT"), done.stderr) == (1, 3, "")
    assert all(advice in done.stdout for advice in (f"delete {config}", f"delete {damaged}", "chmod 700"))


def test_doctor_runs_on_a_broken_installation(fresh_sumd, tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError('built for another Python')")
    done = fresh_sumd.run("doctor", env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (1, "")
    assert "built for another Python" in done.stdout
    assert "install sumd again" in done.stdout
