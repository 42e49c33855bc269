"""What only a real process shows: signals, full disks, terminals and imports."""

import gzip
import os
import pty
import resource
import signal
import subprocess
import sys
import time

import pytest
from conftest import ROOT
from helpers import write

import ptmsite

SCRIPTS = sorted((ROOT / "bin").glob("ptmsite-*"))
PREDICT = [sys.executable, str(ROOT / "bin" / "ptmsite-predict")]


def imported(*command):
    report = subprocess.run([command[0], "-X", "importtime", *command[1:]], capture_output=True, text=True, check=True)
    return {line.split("|")[-1].strip() for line in report.stderr.splitlines()}, report.stdout


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_help_and_version_load_no_numeric_library(script):
    for option, expected in [("--help", f"usage: {script.name}"), ("--version", f"ptmsite {ptmsite.__version__}")]:
        modules, output = imported(sys.executable, script, option)
        assert output.startswith(expected)
        assert not modules & {"numpy", "polars", "pandas"}


def test_prediction_loads_no_training_library(example):
    modules, _ = imported(*PREDICT, example)
    assert "numpy" in modules
    assert not modules & {"pandas", "sklearn", "scipy", "lightgbm", "yaml", "jinja2"}


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)])
@pytest.mark.parametrize("threads", "12")
def test_a_stopped_run_leaves_the_old_file_and_no_worker(tmp_path, stop, status, threads):
    output = write(tmp_path / "sites.tsv", "old")
    with subprocess.Popen(
        [*PREDICT, "-", "--all-sites", "--threads", threads, "-o", output],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    ) as process:
        process.stdin.write(b"".join(b">p%d\n%b\n" % (i, b"MKPYLLEDAV" * 50) for i in range(4000)))
        process.stdin.flush()
        process.send_signal(stop)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", status)  # a worker would hold stderr
    assert output.read_text() == "old"
    left = [path.name for path in tmp_path.iterdir() if path != output]
    assert all(name.startswith(".") and name.endswith(".part") for name in left)
    assert len(left) == (stop == signal.SIGKILL)


@pytest.mark.parametrize("name", ["sites.tsv", "sites.tsv.gz"])
def test_a_full_disk_leaves_nothing(tmp_path, example, name):
    done = subprocess.run(
        [*PREDICT, example, "--all-sites", "--summary", tmp_path / "summary.json", "-o", tmp_path / name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"{name}: File too large; free some space" in done.stderr
    assert not list(tmp_path.iterdir())


def test_dev_stdout_is_standard_output(example, tmp_path):
    with write(tmp_path / "log", "kept\n").open("a") as log:
        subprocess.run([*PREDICT, example, "-o", "/dev/stdout"], stdout=log, check=True)
    assert (tmp_path / "log").read_text().startswith("kept\nprotein\t")


def test_pipes(example):
    whole = subprocess.run([*PREDICT, example], capture_output=True, check=True).stdout
    piped = subprocess.run([*PREDICT, "-"], input=gzip.compress(example.read_bytes()), capture_output=True, check=True)
    assert piped.stdout == whole
    with subprocess.Popen([*PREDICT, example], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(on_terminal):
    reader, writer = pty.openpty() if on_terminal else os.pipe()
    with subprocess.Popen([*PREDICT, "-", "-o", os.devnull], stdin=subprocess.PIPE, stderr=writer) as process:
        process.stdin.write(b"\n" * 600_000)  # returns once the script is reading
        time.sleep(1.1)  # short runs show no progress
        process.stdin.write(b">a\nMKPY\n")
    assert (b"standard input: 0 MB read" in os.read(reader, 10_000)) == on_terminal
    os.close(reader), os.close(writer)


def test_an_output_never_replaces_an_input(run, example, tmp_path):
    fasta = write(tmp_path / "proteins.fasta", example.read_bytes())
    assert "would overwrite" in run("predict", fasta, "-o", "proteins.fasta", status=2).err
    assert fasta.read_bytes() == example.read_bytes()


def test_output_follows_its_name_and_links(run, example, tmp_path):
    (tmp_path / "link.tsv.gz").symlink_to("real")
    run("predict", example, "-o", "link.tsv.gz")
    assert gzip.decompress((tmp_path / "real").read_bytes()).decode() == run("predict", example).out


def test_missing_files_and_folders(refused, example):
    assert "absent.fasta: No such file" in refused("predict", "absent.fasta", "-o", "sites.tsv")
    assert "absent/s.json: cannot write" in refused("predict", example, "--summary", "absent/s.json", "-o", "sites.tsv")
