"""`sumd daemon start | status | stop`"""

import json
from pathlib import Path

from sumd_server.address import Address
from sumd_shell.servers import Daemon, private_address, running_daemon, started_daemon
from sumd_shell.terminal import Parser, printable


def run(arguments: list[str]) -> int:
    parser = Parser("sumd daemon", description="The daemon starts and leaves by itself; this is seldom needed.")
    parser.add_argument("action", choices=("start", "status", "stop"))
    parser.add_argument("--json", action="store_true", help="print the status as JSON")
    args = parser.parse_args(arguments)
    if args.action == "stop":
        was_running = _stop_all()
        print(_report(None, args.json) if args.json or not was_running else "stopped")
        return 0
    daemon = started_daemon() if args.action == "start" else running_daemon()
    print(_report(daemon, args.json))
    return 0 if daemon else 1


def _stop_all() -> bool:
    """Those of older builds and other settings too."""
    folder = private_address().folder
    from sumd_shell.launch import stop  # It exists on Unix only, which the line above has checked.

    return sum(stop(Address(folder, lock.stem)) for lock in Path(folder).glob(f"{'?' * 8}-{'?' * 8}.lock")) > 0


def _report(daemon: Daemon | None, as_json: bool) -> str:
    if daemon is None:
        return json.dumps({"running": False, "pid": None}) if as_json else "not running"
    status = daemon.status | {"socket": daemon.address.socket, "log": daemon.address.log}
    if as_json:
        return json.dumps({"running": True} | status)
    return "\n".join(
        ["running", *(printable(f"  {name.replace('_', ' '):18}{value}") for name, value in status.items())]
    )
