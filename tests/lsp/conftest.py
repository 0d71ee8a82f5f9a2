"""An editor with no plugin, speaking LSP to the real daemon."""

import re

import pytest

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    """It has one document open, and works out positions without the server's code."""

    def __init__(self, client, text, name, language, encoding, settings, capabilities):
        self.client, self.text, self.document = client, text, {"uri": f"file:///nowhere/{name}"}
        self._codec, self._unit = CODECS[encoding]
        capabilities = {"general": {"positionEncodings": [encoding]}} | capabilities
        self.server = client.initialize(capabilities, initializationOptions=settings)["capabilities"]
        item = self.document | {"languageId": language, "version": 1, "text": text}
        client.notify("textDocument/didOpen", {"textDocument": item})

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        return {"line": len(lines) - 1, "character": len(lines[-1].encode(self._codec)) // self._unit}

    def offset(self, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))][position["line"]]
        return start + len(
            self.text[start:].encode(self._codec)[: position["character"] * self._unit].decode(self._codec)
        )

    def range(self, first, last=None):
        """From the start of one passage to the end of another."""
        last = last or first
        return {"start": self.position(self.text.index(first)), "end": self.position(self.text.index(last) + len(last))}

    def slice(self, range):
        return self.text[self.offset(range["start"]) : self.offset(range["end"])]

    def ask(self, method, at=None, **params):
        place = {"position": self.position(self.text.index(at))} if at else {}
        return self.client.request(method, {"textDocument": self.document, **place, **params})

    def actions(self, range=None, **context):
        range = range or {"start": self.position(0), "end": self.position(0)}
        found = self.ask("textDocument/codeAction", range=range, context={"diagnostics": [], **context})
        return {action["title"]: action for action in found}

    def choose(self, title, range=None):
        command = self.actions(range)[title]["command"]
        return self.client.request("workspace/executeCommand", {key: command[key] for key in ("command", "arguments")})

    def show(self, **options):
        command = {"command": "sumd.show", "arguments": [{"textDocument": self.document, **options}]}
        return self.client.request("workspace/executeCommand", command)

    def heard(self, method):
        """The parameters of all such messages that the server has sent by now."""
        self.client.request("sumd/status", {})
        return [message["params"] for message in self.client.heard if message["method"] == method]

    def dimmed(self):
        published = self.heard("textDocument/publishDiagnostics")
        return [self.slice(mark["range"]) for mark in published[-1]["diagnostics"]] if published else []

    def hover(self, at):
        hover = self.ask("textDocument/hover", at)
        return hover and hover["contents"]["value"]

    def change(self, text):
        self.text = text
        change = {"textDocument": self.document | {"version": 2}, "contentChanges": [{"text": text}]}
        self.client.notify("textDocument/didChange", change)

    def edited(self, edit):
        start, end = self.offset(edit["range"]["start"]), self.offset(edit["range"]["end"])
        return self.text[:start] + edit["newText"] + self.text[end:]


@pytest.fixture
def edit(sumd):
    """Opens a text. Unless `settings` say otherwise the model is `lead`, which takes the first sentences."""

    def edit(text, name="notes.md", language="", encoding="utf-16", settings=None, **capabilities):
        settings = {"model": "lead"} if settings is None else settings
        return Editor(sumd.connect(), text, name, language, encoding, settings, capabilities)

    return edit
