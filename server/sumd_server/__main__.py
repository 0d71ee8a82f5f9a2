"""The server's process. With no arguments it serves stdio; a client starts the daemon with SOCKET SOCKET_FD LOCK_FD."""

import gc
import os
import sys


def detach(lock: int) -> None:
    """Stop being the client's child, since editors kill the whole tree of a language server."""
    if daemon := os.fork():
        os.write(lock, str(daemon).encode())
        os._exit(0)


def main(arguments: list[str]) -> None:
    if arguments:
        detach(int(arguments[2]))
    # Our arrays are too small for BLAS's threads, which take long to start.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    sys.setswitchinterval(0.001)  # A short request gets the GIL back from a long one sooner.

    gc.disable()  # Nothing made at start-up is garbage, so the collector need never look at it.
    import asyncio
    import socket
    from pathlib import Path

    from sumd_server.address import Address
    from sumd_server.stdio import serve_stdio
    from sumd_summarizer.appraisal import warm_up

    if arguments:
        from sumd_server.daemon import Daemon

        path = Path(arguments[0])
        serving = Daemon(Address(path.parent, path.stem)).run(socket.socket(fileno=int(arguments[1])))
    else:
        serving = serve_stdio()
    warm_up()
    gc.freeze()
    gc.enable()

    asyncio.new_event_loop().run_until_complete(serving)
    os._exit(0)  # Without waiting for threads whose work nobody wants.


if __name__ == "__main__":
    main(sys.argv[1:])
