"""Pasted text and dataset names stay text, in single jobs and mapped over a collection."""

import gzip

import pytest


@pytest.fixture
def history(galaxy):
    return galaxy.api.histories.create_history()["id"]


@pytest.fixture
def marker(tmp_path):
    """A file that exists only if a shell has run the user's text."""
    return tmp_path / "marker"


def finished(galaxy, job):
    galaxy.api.jobs.wait_for_job(job["id"], interval=1, check=False)
    job = galaxy.api.jobs.show_job(job["id"], full_details=True)
    assert job["state"] == "ok", job["stderr"]
    return job


def test_pasted_text_arrives_unchanged(galaxy, history, marker, check_outputs, tmp_path):
    text = (
        f""">sp|P51681|CCR5_HUMAN Ann's "receptor" $(touch {marker}) `touch {marker}`; & <b> β \\n __gt__\r\n"""
        "MDYQVSSPIYDINYYTSEPCQKINVKQIAARLLPPLYSLV\n"
        "\n"
        f">'$(touch${{IFS}}{marker})' #if $x ## [a]{{b}}@c\n"
        "  gppgppgapgpqgfqgppgepgepgasgpmgprgppgppgkngddgeagkpg*\n"
    )
    inputs = {"source|kind": "paste", "source|text": text, "predictor|method": "psdp", "all_sites": True}
    job = finished(galaxy, galaxy.api.tools.run_tool(history, "ptmsite_predict", inputs)["jobs"][0])
    assert "touch" not in job["command_line"]
    assert not marker.exists()

    (tmp_path / "pasted.fasta").write_bytes(text.encode())
    check_outputs(
        {"../pasted.fasta": job["outputs"]["sequences"]["id"], "sites": job["outputs"]["sites"]["id"]},
        ["predict pasted.fasta --method psdp --all-sites -o out/sites"],
    )


def test_collection_with_odd_names_is_mapped_over_and_gathered(galaxy, history, marker, check_outputs, tmp_path):
    api = galaxy.api
    real, synthetic = (tmp_path / name for name in ("proteins.fasta", "training.fasta"))
    (tmp_path / "proteins.fasta.gz").write_bytes(gzip.compress(real.read_bytes()))
    (tmp_path / "both.fasta").write_bytes(real.read_bytes() + synthetic.read_bytes())
    uploads = {
        f"Ann's proteins (1) $(touch {marker})": (tmp_path / "proteins.fasta.gz", "fasta.gz"),
        f"'; touch {marker}; ' \"`touch {marker}`\"": (synthetic, "fasta"),
    }
    elements = []
    for name, (path, datatype) in uploads.items():
        dataset = api.tools.upload_file(path, history, file_type=datatype, to_posix_lines=False)["outputs"][0]["id"]
        assert api.datasets.wait_for_dataset(dataset)["extension"] == datatype
        assert api.histories.update_dataset(history, dataset, name=name)["name"] == name
        elements.append({"name": name, "src": "hda", "id": dataset})
    description = {"name": f"$(touch {marker})", "collection_type": "list", "element_identifiers": elements}
    collection = api.histories.create_dataset_collection(history, description)

    each = {"batch": True, "values": [{"src": "hdca", "id": collection["id"]}]}
    mapped = api.tools.run_tool(history, "ptmsite_predict", {"source|fasta": each, "extras": ["summary"]})
    made = {item["output_name"]: {"src": "hdca", "id": item["id"]} for item in mapped["implicit_collections"]}
    gathered = api.tools.run_tool(history, "ptmsite_gather", {"tables": made["sites"], "summaries": made["summary"]})
    jobs = [finished(galaxy, job) for job in mapped["jobs"] + gathered["jobs"]]
    assert ["touch" in job["command_line"] for job in jobs] == [False] * 3
    assert not marker.exists()

    check_outputs({"sites": jobs[2]["outputs"]["sites"]["id"]}, ["predict both.fasta -o out/sites"])
    summaries = [f"predict {path.name} --summary {path.stem}.json -o {path.stem}.tsv" for path in (real, synthetic)]
    gather = "gather proteins.tsv training.tsv --summaries proteins.json training.json --summary out/summary -o all.tsv"
    check_outputs({"summary": jobs[2]["outputs"]["summary"]["id"]}, [*summaries, gather])


def test_name_of_a_modification_is_checked(galaxy, history, marker):
    state = {"modification|kind": "own", "modification|ptm": f"x'; touch {marker}; '"}
    form = galaxy.api.tools.build("ptmsite_windows", state, history_id=history)
    assert form["errors"]["modification|ptm"].endswith("begin with a letter or digit")
