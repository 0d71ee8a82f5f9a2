"""One editor as the server knows it: what it can do, its settings and its open documents."""

from pathlib import Path
from typing import Any

from lsprotocol import types

from sumd_server.editor.buffers import Buffer
from sumd_server.editor.preferences import Preferences, ours
from sumd_server.editor.progress import ProgressBar
from sumd_server.engine import LONG_CONTENT, Source
from sumd_server.session import Session
from sumd_server.settings import read_config
from sumd_server.wire import Json
from sumd_summarizer.errors import OptionError
from sumd_summarizer.extract import Extract
from sumd_summarizer.options import Options


class Editor:
    """A client that never sends `initialize`, as the shell doesn't, has no settings or documents."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.buffers: dict[str, Buffer] = {}
        self.preferences = Preferences()
        self.name = ""
        self._capabilities = types.ClientCapabilities()
        self._first_settings: Json = {}

    def introduce(self, params: types.InitializeParams) -> None:
        self.name = params.client_info.name if params.client_info else ""
        self._capabilities = params.capabilities
        self._first_settings = ours(params.initialization_options) or {}
        self.configure({})

    def configure(self, settings: Json) -> None:
        """Wrong settings get a message, and the last good ones stay."""
        folder = Path(self.session.workspace.root_path or Path.home())
        try:
            self.preferences = Preferences.parse(self._first_settings | settings, folder)
        except OptionError as error:
            self.say(f"settings ignored: {error}", types.MessageType.Warning)

    def capability(self, path: str) -> Any:
        """None where the editor says nothing."""
        found: Any = self._capabilities
        for name in path.split("."):
            found = getattr(found, name, None)
        return found

    def buffer(self, identifier: object) -> Buffer:
        match identifier:
            case {"uri": str(uri)} if uri in self.buffers:
                return self.buffers[uri]
        raise OptionError("textDocument must be the uri of an open document")

    async def extract(self, source: Source, fields: Json, token: types.ProgressToken | None = None) -> Extract:
        """The request's options beat the editor's settings, which beat config.toml."""
        options, engine = Options.parse(read_config(), self.preferences.options, fields), self.session.engine
        with ProgressBar(self.session, token, may_create=bool(self.capability("window.work_done_progress"))) as bar:
            is_long = len(source.content) > LONG_CONTENT
            appraisal = await engine.appraise(source, options, bar.report if is_long else None)
        return await engine.run(lambda: Extract(appraisal, options))

    def say(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.session.window_show_message(types.ShowMessageParams(kind, f"sumd: {message}"))
