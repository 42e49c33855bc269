"""Start a Galaxy on this computer, with ptmsite's tools and workflows, until Ctrl-C."""

import argparse
import signal
import sys
from contextlib import suppress
from pathlib import Path

import galaxy_engine

TOOLS = Path(__file__).resolve().parents[1] / "galaxy_tools"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--port", type=int, default=8080, help="port on 127.0.0.1; 0 takes a free one")
    parser.add_argument("--data", type=Path, default=galaxy_engine.HOME / "data", help="folder for histories and logs")
    parser.add_argument("--tools", type=Path, default=TOOLS, help="folder of tools, such as an unpacked archive")
    parser.add_argument("--environment", type=Path, default=Path(sys.prefix), help="Python environment for the jobs")
    args = parser.parse_args()

    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    folders = (args.tools.resolve(), args.environment.resolve(), args.data.resolve())
    try:
        with suppress(KeyboardInterrupt), galaxy_engine.running(*folders, args.port) as galaxy:
            print(f"Galaxy is at {galaxy.url}/?tool_id=ptmsite_predict (Ctrl-C stops it)", flush=True)
            signal.pause()
    except (OSError, RuntimeError) as error:
        sys.exit(f"{parser.prog}: error: {error}")


if __name__ == "__main__":
    main()
