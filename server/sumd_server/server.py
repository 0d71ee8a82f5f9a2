"""Builds the language server of one connection."""

import os

from sumd_server import requests
from sumd_server.editor import features
from sumd_server.editor.state import Editor
from sumd_server.engine import Engine
from sumd_server.session import VERSION, Session
from sumd_server.wire import STATUS, Json


def create_server(engine: Engine) -> Session:
    session = Session(engine)
    editor = Editor(session)
    requests.register(editor)
    features.register(editor)
    session.feature(STATUS)(lambda _: _status(engine))
    return session


def _status(engine: Engine) -> Json:
    return {
        "pid": os.getpid(),
        "version": VERSION,
        "other_clients": engine.clients - 1,
        "jobs": len(engine.jobs),
        "cached_documents": len(engine.cache),
        "cached_bytes": engine.cache.currsize,
    }
