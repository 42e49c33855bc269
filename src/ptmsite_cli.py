"""What the scripts in bin/ share: common options, messages and exit statuses.

It imports no numeric library, so that --help is instant, and so that thread limits are set before one loads.
"""

import argparse
import logging
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import ptmsite
from ptmsite import methods
from ptmsite.errors import DataError
from ptmsite.progress import progress

Arguments = argparse.Namespace


class Input(str):
    """The `type` of an argument that names a file to read."""


class Output(str):
    """The `type` of an argument that names a file to write."""


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """The `type` of an argument from `low` to `high`."""

    def convert(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}")
        return int(text)

    return convert


def fraction(text: str) -> float:
    """The `type` of an argument above 0 and at most 1."""
    if not 0 < float(text) <= 1:
        raise argparse.ArgumentTypeError("give a fraction above 0 and at most 1")
    return float(text)


_OPTIONS: dict[str, dict[str, Any]] = {
    "--ptm": {"metavar": "NAME", "type": str.lower, "help": "hydroxyproline, hydroxylysine, sulfotyrosine or your own"},
    "--ptm-file": {"metavar": "YAML", "type": Input, "help": "definitions of your own PTMs"},
    "--method": {"choices": methods.NAMES, "type": str.lower, "help": f"default: {methods.DEFAULT}"},
    "--model": {"metavar": "FILE", "type": Input, "help": "a model from ptmsite-train"},
    "--fasta": {
        "metavar": "FASTA",
        "type": Input,
        "nargs": "+",
        "action": "extend",
        "default": [],
        "help": "the table's proteins, background too; context needs them, or its feature table",
    },
    "--max-fpr": {
        "metavar": "SHARE",
        "type": fraction,
        "help": "call the sites whose fpr is at most this, such as 0.001; needs training with background",
    },
    "--assume-secreted": {
        "action": "store_true",
        "help": "treat every protein as secreted: for mature chains and domains without their signal peptide",
    },
    "--summary": {"metavar": "JSON", "type": Output, "help": "also write each PTM's candidates, calls and model"},
    "--seed": {"metavar": "N", "type": whole_number(0, 2**31 - 1), "default": 0, "help": "default: 0"},
}


class Parser(argparse.ArgumentParser):
    """A script's arguments, with --version and the options that several scripts share."""

    def __init__(self, description: str | None) -> None:
        super().__init__(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
        self.add_argument("--version", action="version", version=f"ptmsite {ptmsite.__version__}")

    def add_input(self, name: str, help: str, **settings: Any) -> None:
        self.add_argument(name, metavar=name.upper(), type=Input, help=f"{help}; - for standard input", **settings)

    def add_output(self, what: str, *, required: bool = False) -> None:
        help = what if required else f"{what} (default: standard output)"
        self.add_argument("-o", "--output", metavar="FILE", type=Output, default="-", required=required, help=help)

    def add_shared(self, *options: str, **changes: Any) -> None:
        for option in options:
            self.add_argument(option, **_OPTIONS[option] | changes)


class _Messages(logging.Handler):
    """Shows progress on one line of a terminal. Holds other messages to the end, so that an error stands alone."""

    def __init__(self) -> None:
        super().__init__()
        self.held: list[str] = []
        self.shown = False
        self.next_time = time.monotonic() + 1

    def emit(self, record: logging.LogRecord) -> None:
        if record.name != progress.name:
            self.held.append(("warning: " if record.levelno >= logging.WARNING else "") + record.getMessage())
        elif time.monotonic() > self.next_time:
            self.shown, self.next_time = True, time.monotonic() + 0.2
            print(f"\r\x1b[K{_printable(record.getMessage())[-79:]}", end="", file=sys.stderr, flush=True)


def run(parser: Parser, main: Callable[[Arguments], None], argv: Sequence[str] | None = None) -> NoReturn:
    """Run a script. Exits with 0, 1 for bad data, 2 for bad usage, or 128 plus the signal that stopped it."""
    args = parser.parse_args(argv)
    _check_files(parser, args)
    limits = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "POLARS_MAX_THREADS"]
    os.environ.update(dict.fromkeys(limits, "1"))
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinds, so partial files are removed
    messages = _Messages()
    loggers = [logging.getLogger("ptmsite"), *([progress] if sys.stderr.isatty() else [])]
    for logger in loggers:
        logger.setLevel(logging.INFO)
        logger.addHandler(messages)
    try:
        main(args)
        status, lines = 0, messages.held
    except DataError as error:
        status, lines = 1, [f"error: {error}"]
    except BrokenPipeError:
        status, lines = 128 + signal.SIGPIPE, []
    except OSError as error:
        status, lines = 1, [f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"]
    except KeyboardInterrupt:
        status, lines = 128 + signal.SIGINT, []
    finally:
        for logger in loggers:
            logger.removeHandler(messages)
        if messages.shown:
            print("\r\x1b[K", end="", file=sys.stderr)
    for line in lines:
        print(f"{parser.prog}: {_printable(line)}", file=sys.stderr)
    sys.exit(status)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def _check_files(parser: Parser, args: Arguments) -> None:
    values = [item for value in vars(args).values() for item in (value if isinstance(value, list) else [value])]
    inputs = [value for value in values if isinstance(value, Input)]
    outputs = [value for value in values if isinstance(value, Output)]
    if inputs.count(Input("-")) > 1 or outputs.count(Output("-")) > 1:
        parser.error("only one input can be standard input, and one output standard output; name a file")
    taken = {os.path.realpath(path) for path in inputs if path != "-"}
    for path in outputs:
        if path != "-" and (os.path.isfile(path) or not os.path.exists(path)):
            if os.path.realpath(path) in taken:
                parser.error(f"{path} would overwrite an input or another output; choose another name")
            taken.add(os.path.realpath(path))
