import re

import pytest
from nextflow_engine import ROOT

INPUT = "--input examples/proteins.fasta"
SHEETS = {
    "excel.csv": '\ufeffSample,FASTA,Notes\r\nExcél,a b.fa,"two\nlines"\r\n,,\r\n',
    "european.csv": 'sep=;\nProteomes, 2nd batch;;\n\nnotes;sample;fasta\n"1; 2";Tissue (A);"a b.fa"\n',
    "quoted.CSV": '"sample","fasta"\n"5"" dish, $(left)"," a b.fa "\n001,a b.fa\nNA,a b.fa',
    "mac.tsv": "sample\tfasta\rmac\t../sheets/a b.fa\r",
    "unicode.txt": "sample\tfasta\r\nunicode\ta b.fa\r\n".encode("utf-16"),
    "western.csv": "sample,fasta\nsouris é 2,a b.fa\n".encode("cp1252"),
    "no sheet.txt": ">from fasta\nMPYK\n",
}


def test_sheets_as_spreadsheets_save_them(checkout, parser):
    checkout.write("sheets/a b.fa", ">a\nMPYK\n")
    for name, content in SHEETS.items():
        checkout.write(f"sheets/{name}", content)
    run = checkout.nextflow("nextflow run . --input 'sheets/*.???' --formats none --report false -stub", parser=parser)
    samples = {path.name.removesuffix(".sites.tsv") for path in checkout.results.glob("*.sites.tsv")}
    assert samples == {"Excel", "Tissue_A", "5_dish_left", "001", "NA", "mac", "unicode", "souris_2", "no_sheet"}
    assert "The results of 'Tissue (A)' are named Tissue_A" in run.log


def test_cluster_config_may_set_params_of_its_own(checkout):
    settings = re.findall(r"```groovy\n(.*?)```", (ROOT / "docs/nextflow.md").read_text(), re.DOTALL)[0]
    checkout.write("site.config", f"{settings}params.config_profile_name = 'site'\n")
    run = checkout.nextflow(f"nextflow run . {INPUT} -c site.config --formats none --report false --outdir 2024 -stub")
    assert "Ignoring the unknown param 'config_profile_name'" in run.log
    assert (checkout.path / "2024/proteins.sites.tsv").exists()


FILES = {
    "columns.csv": "name,file\na,examples/proteins.fasta\n",
    "gap.csv": "sample,fasta\na,examples/proteins.fasta\nb\n",
    "typo.csv": "sample,fasta\na,protiens.fasta\n",
    "twice.csv": "sample,fasta\na 1,examples/proteins.fasta\nA_1,examples/proteins.fasta\n",
    "book.xlsx": "PK",
    "cost$5.fasta": ">a\nMPYK\n",
    "ptms.yaml": "phosphoserine: [",
}
MISTAKES = {
    "": "Give --input to predict",
    "--input": "--input needs a value",
    "--input *.faa": "no file matches *.faa",
    "--input a.fasta b.fasta": "put a glob in quotes",
    "--input columns.csv": "needs a header with the columns 'sample' and 'fasta'",
    "--input gap.csv": "gap.csv, row 3: fill in both",
    "--input typo.csv": "typo.csv, row 2: there is no file",
    "--input twice.csv": "are both named 'a_1'",
    "--input book.xlsx": "save book.xlsx as CSV",
    "--input cost$5.fasta": "cannot pass on a name with $",
    f"{INPUT} --all-sites": "There is no param --all-sites",
    f"{INPUT} --ptm sulfotyrosin": "'sulfotyrosin' is none of hydroxyproline",
    f"{INPUT} --ptm 'sulfotyrosine; touch x'": "--ptm cannot be",
    f"{INPUT} --max_fpr 5%": "--max_fpr is a number above 0 and at most 1",
    f"{INPUT} --all_sites no": "--all_sites is true or false",
    f"{INPUT} --method psdp --explain": "need --method context",
    f"{INPUT} --container my.sif": "--container needs a profile",
    f"{INPUT} -profile podman": "cannot start containers from",
    "--sites gap.csv --ptm sulfotyrosine": "both --train_fasta and --sites",
    "--uniprot gap.csv --ptm phosphoserine --ptm_file ptms.yaml": "ptms.yaml: write each PTM as YAML",
}


@pytest.mark.parametrize(("arguments", "message"), MISTAKES.items(), ids=MISTAKES)
def test_mistakes_are_named_before_any_job(checkout, arguments, message):
    for name, content in FILES.items():
        checkout.write(name, content)
    run = checkout.nextflow(f"nextflow run . {arguments}", parser="strict", ok=False)
    assert message in run.log
    assert not run.tasks
