"""Text flows one way, and each part is kept ignorant of the ones after it."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LIBRARY = ROOT / "summarizer" / "sumd_summarizer"
SERVER = ROOT / "server" / "sumd_server"
SHELL = ROOT / "clients" / "shell" / "sumd_shell"

LAYERS = [
    *("errors", "arrays", "memo", "data", "options", "results"),
    *("readers", "analysis", "features", "models", "appraisal", "selection", "explanation", "extract"),
    *("training", "__init__"),
]


def imports(package):
    for path in sorted(package.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf8"))):
            if isinstance(node, ast.Import):
                yield from ((path.relative_to(package), alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((path.relative_to(package), [*node.module.split("."), alias.name]) for alias in node.names)


def layer_of(path):
    return path.parts[0].removesuffix(".py")


def test_a_layer_of_the_library_imports_only_those_before_it():
    own = [(path, module[1]) for path, module in imports(LIBRARY) if module[0] == "sumd_summarizer"]
    assert own
    assert [(path, layer) for path, layer in own if LAYERS.index(layer) > LAYERS.index(layer_of(path))] == []


def test_the_library_knows_nothing_of_lsp_sockets_or_terminals():
    foreign = {"sumd_server", "sumd_shell", "pygls", "lsprotocol", "socket", "asyncio", "curses", "termios"}
    assert [(path, module) for path, module in imports(LIBRARY) if module[0] in foreign] == []


@pytest.mark.parametrize("package", [LIBRARY, SERVER, SHELL], ids=lambda package: package.name)
def test_only_training_imports_the_learning_libraries(package):
    heavy = {"nltk", "sklearn", "scipy", "joblib"}
    assert [path for path, module in imports(package) if module[0] in heavy and layer_of(path) != "training"] == []


def test_the_server_does_no_language_work():
    for path, module in imports(SERVER):
        assert module[0] not in {"sumd_shell", "sentencex", "Stemmer", "pyromark"}, path
        if module[0] == "sumd_summarizer":
            assert module[1] not in {"analysis", "features", "selection", "training"}, path


def test_only_the_commands_that_run_outside_the_daemon_import_the_library():
    outside = {"doctor", "evaluate", "learning", "models", "train"}
    allowed = sys.stdlib_module_names | {"sumd_shell", "sumd_server"}
    assert [
        (p, module) for p, module in imports(SHELL) if module[0] not in allowed and layer_of(p) not in outside
    ] == []
