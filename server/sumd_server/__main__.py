"""The server's process. It serves stdio, or as the daemon the socket whose path and descriptor are its arguments."""

import gc
import os
import sys


def main(arguments: list[str]) -> None:
    # Our arrays are too small for BLAS's threads, which take long to start.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    sys.setswitchinterval(0.001)  # A short request gets the GIL back from a long one sooner.

    gc.disable()  # Little that is made at start-up is garbage, so the collector need never look at it.
    import asyncio

    from sumd_summarizer.appraisal import warm_up

    if arguments:
        from sumd_server.daemon import Daemon

        serve = Daemon(arguments[0], int(arguments[1])).run
    else:
        from sumd_server.stdio import serve_stdio

        serve = serve_stdio
    warm_up()
    gc.freeze()
    gc.enable()

    asyncio.new_event_loop().run_until_complete(serve())
    os._exit(0)  # Without waiting for threads whose work nobody wants.


if __name__ == "__main__":
    main(sys.argv[1:])
