import gzip
import json

import pytest
from checkout import documented
from nextflow_engine import nextflow

EXAMPLE = "examples/proteins.fasta"
TABLES_ONLY = "--formats none --report false"


def steps(run, status="COMPLETED"):
    return sorted(task["name"].split("PTMSITE_")[1] for task in run.tasks if task["status"] == status)


def test_test_profile_gives_sites_exports_and_report(checkout, parser):
    run = checkout.nextflow(documented("-profile test"), parser=parser)
    assert "no process matching" not in run.log
    sites = checkout.direct("predict", EXAMPLE, "--summary", "summary.json")
    assert checkout.result("proteins.sites.tsv") == sites
    assert "\tcontext-hydroxyproline-" in sites
    assert checkout.result("proteins.summary.json") == (checkout.path / "summary.json").read_text()
    for name, suffix in [("gff3", "gff3"), ("peff", "peff"), ("uniprot-xml", "uniprot.xml")]:
        export = checkout.direct("export", "results/proteins.sites.tsv", "--fasta", EXAMPLE, "--format", name)
        assert checkout.result(f"proteins.{suffix}") == export
    assert "CO1A1_HUMAN" in checkout.result("proteins.report.html")
    assert "proteins" in json.dumps(json.loads(checkout.result("proteins.ptmsite_mqc.json"))["data"])
    version = checkout.direct("predict", "--version").split()[1]
    assert f"PREDICT:PTMSITE_PREDICT\tptmsite\t{version}\n" in checkout.result("versions.tsv")


def test_sample_sheet(checkout):
    checkout.nextflow(documented("samples.csv"))
    for sample, fasta in [("human", EXAMPLE), ("toy", "examples/training/proteins.fasta")]:
        expected = checkout.direct("predict", fasta, "--ptm", "hydroxyproline", "--ptm", "sulfotyrosine")
        assert checkout.result(f"{sample}.sites.tsv") == expected
    assert [path.name for path in checkout.results.glob("human.*ff*")] == ["human.gff3"]


def test_chunks_odd_names_and_an_empty_sample(checkout, parser):
    proteins = b"".join((checkout.path / name).read_bytes() for name in [EXAMPLE, "examples/training/background.fasta"])
    samples = {
        "my_proteins_1": checkout.write("in (new)/my proteins (1).fasta", proteins * 2),
        "it_s_touch_x": checkout.write("in (new)/-it's; `touch x` &.fa.gz", gzip.compress(proteins)),
        "empty": checkout.write("in (new)/empty.fasta", ""),
    }
    options = "--chunk_residues 2000 --all_sites --explain --assume_secreted --max_fpr 0.01 --formats gff3"
    run = checkout.nextflow(f"nextflow run . --input 'in (new)/*' --outdir 'out (new)' {options}", parser=parser)
    checkout.results = checkout.path / "out (new)"
    assert sum(step.startswith("PREDICT_CHUNK (my") for step in steps(run)) > 3
    for sample, fasta in samples.items():
        flags = ["--all-sites", "--explain", "--assume-secreted", "--max-fpr", "0.01", "--summary", "summary.json"]
        assert checkout.result(f"{sample}.sites.tsv") == checkout.direct("predict", fasta, *flags)
        assert checkout.result(f"{sample}.summary.json") == (checkout.path / "summary.json").read_text()
        assert checkout.result(f"{sample}.gff3").startswith("##gff-version 3")
        assert "</html>" in checkout.result(f"{sample}.report.html")
    assert not [*checkout.results.glob("*chunk*"), *checkout.path.glob("work/*/*/x")]


@pytest.mark.parametrize(("method", "parser"), [("psdp", "default"), ("moments", "strict"), ("context", "default")])
def test_windows_features_classify_give_the_sites_of_predict(checkout, method, parser):
    run = checkout.nextflow(f"{documented('--stepwise').replace('psdp', method)} {TABLES_ONLY}", parser=parser)
    assert {step.split()[0] for step in steps(run)} == {"WINDOWS", method.upper(), "CLASSIFY", "GATHER"}
    expected = checkout.direct("predict", EXAMPLE, "--method", method).splitlines()
    assert len(expected) > 50
    assert sorted(checkout.result("proteins.sites.tsv").splitlines()) == sorted(expected)
    assert "window" in checkout.result("steps/proteins.sulfotyrosine.features.tsv")


def test_stepwise_takes_the_options_of_predict(checkout):
    options = f"--ptm sulfotyrosine --all_sites --assume_secreted --max_fpr 0.05 {TABLES_ONLY}"
    checkout.nextflow(f"nextflow run . -profile test --stepwise {options}", parser="strict")
    flags = ["--ptm", "sulfotyrosine", "--all-sites", "--assume-secreted", "--max-fpr", 0.05]
    assert checkout.result("proteins.sites.tsv") == checkout.direct("predict", EXAMPLE, *flags)


def test_ids_that_conflict_across_chunks_are_refused_without_a_retry(checkout):
    checkout.write("bad.fasta", (checkout.path / EXAMPLE).read_text() + ">sp|P51681|CCR5_HUMAN\nMKKYP\n")
    run = checkout.nextflow("nextflow run . --input bad.fasta --chunk_residues 1000", ok=False)
    assert "CCR5_HUMAN' names two different sequences" in run.log
    assert [(task["status"], task["exit"]) for task in run.tasks] == [("FAILED", "1")]
    assert not list(checkout.results.glob("bad*"))


def kill_second_chunk(checkout, times):
    """Put a python3 in the tasks' way that is killed the first few times that it is given the second chunk."""
    python = (checkout.path / ".venv").resolve() / "bin/python3"
    (checkout.path / ".venv").unlink()
    lives = checkout.write("lives", "x\n" * times)
    script = f"""#!/bin/sh
        case "$*" in *predict*chunk_00002*) if [ -s '{lives}' ]; then sed -i 1d '{lives}'; kill -KILL $$; fi ;; esac
        exec '{python}' "$@"
    """
    checkout.write(".venv/bin/python3", script).chmod(0o755)


def test_killed_task_is_retried_with_more_and_resume_redoes_only_what_was_lost(checkout):
    kill_second_chunk(checkout, times=4)
    command = f"nextflow run . --input {EXAMPLE} --chunk_residues 2000 {TABLES_ONLY}"
    first = checkout.nextflow(command, ok=False)
    killed = [(task["exit"], task["memory"], task["time"]) for task in first.tasks if task["status"] == "FAILED"]
    assert killed == [("137", "1 GB", "30m"), ("137", "2 GB", "1h"), ("137", "4 GB", "2h"), ("137", "8 GB", "4h")]
    assert not (checkout.results / "proteins.sites.tsv").exists()

    second = checkout.nextflow(command, "-resume")
    assert steps(second, "CACHED") == ["PREDICT_CHUNK (proteins.chunk_00001)", "SPLIT (proteins)"]
    assert steps(second) == ["GATHER (proteins)", "PREDICT_CHUNK (proteins.chunk_00002)"]
    assert checkout.result("proteins.sites.tsv") == checkout.direct("predict", EXAMPLE)


def test_code_comes_from_the_pipeline_and_a_change_in_it_defeats_the_cache(checkout):
    checkout.write("installed/ptmsite-predict", "#!/bin/sh\nexit 9\n").chmod(0o755)
    checkout.env["PATH"] = f"{checkout.path / 'installed'}:{checkout.env['PATH']}"
    command = f"nextflow run . -profile test {TABLES_ONLY} -resume"
    checkout.nextflow(command)
    assert steps(checkout.nextflow(command), "CACHED") == ["PREDICT (proteins)"]

    with (checkout.path / "src/ptmsite/__init__.py").open("a") as library:
        library.write('__version__ = "9.9.9"\n')
    checkout.nextflow(command)
    assert json.loads(checkout.result("proteins.summary.json"))["ptmsite"] == "9.9.9"


def test_resume_with_other_options_never_keeps_the_old_table(checkout, parser):
    for options in ["--all_sites false", "--all_sites", "--all_sites false"]:
        run = checkout.nextflow(f"nextflow run . -profile test {TABLES_ONLY} {options} -resume", parser=parser)
        flags = [] if "false" in options else ["--all-sites"]
        assert checkout.result("proteins.sites.tsv") == checkout.direct("predict", EXAMPLE, *flags)
    assert steps(run, "CACHED") == ["PREDICT (proteins)"]


def test_run_from_a_git_url(checkout, tmp_path):
    checkout.env["PATH"] = f"{(checkout.path / '.venv').resolve() / 'bin'}:{checkout.env['PATH']}"
    (checkout.path / ".venv").unlink()
    checkout.shell("git init -q -b main && git add . && git -c user.name=T -c user.email=t@example.org commit -qm Test")
    checkout.shell(f"git clone -q --bare . {tmp_path}/ptmsite.git")
    url = f"file:{tmp_path}/ptmsite.git"
    run = nextflow("run", url, "-r", "main", "-profile", "test", folder=tmp_path / "elsewhere", env=checkout.env)
    assert run.status == 0, run.log
    assert (run.folder / "results/proteins.sites.tsv").read_text() == checkout.direct("predict", EXAMPLE)


def test_another_pipeline_includes_the_workflow_and_a_module(checkout, parser):
    checkout.env["PATH"] = f"{checkout.path / '.venv/bin'}:{checkout.env['PATH']}"
    checkout.nextflow(
        documented("--proteins").removesuffix("-profile podman"), parser=parser, folder="examples/pipeline"
    )
    checkout.direct("predict", EXAMPLE, "--ptm", "hydroxyproline", "-o", "sites.tsv")
    expected = checkout.direct("export", "sites.tsv", "--fasta", EXAMPLE, "--format", "gff3")
    assert "CO1A1_HUMAN" in expected
    assert (checkout.path / "examples/pipeline/results/proteins.gff3").read_text() == expected


def test_included_workflow_refuses_an_id_that_a_shell_would_read(checkout):
    checkout.write("a;b.fasta", ">a\nMPYK\n")
    run = checkout.nextflow("nextflow run . --proteins '../../a;b.fasta'", folder="examples/pipeline", ok=False)
    assert "Sample ID 'a;b' may hold only" in run.log
    assert "Submitted" not in run.log
