"""The report as Chromium shows it, and its summary as MultiQC reads it."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from playwright.sync_api import sync_playwright

from ptmsite.metrics import Tally
from ptmsite.report import figures

OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
HEADER = "protein,position,ptm,score,fpr,call,model\n"


@pytest.fixture(scope="module")
def browser(program):
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program("chromium"), args=OFFLINE)
        yield chromium
        chromium.close()


@pytest.fixture
def view(browser):
    """Opens report.html, and fails on any error in the page and on any request for another file."""
    pages, faults = [], []

    def view(**settings):
        address = Path("report.html").resolve().as_uri()
        pages.append(page := browser.new_page(**settings))
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("console", lambda fault: faults.append(fault))
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.goto(address)
        return page

    yield view
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def report(run):
    def report(table, *options):
        run("report", table, *options, "-o", "report.html")
        return Path("report.html").read_text("ascii")

    return report


@pytest.fixture
def calls(run, report, example):
    """Writes the report on the example proteins, and gives its prediction table."""
    run("predict", example, "--method", "psdp", "--summary", "summary.json", "-o", "sites.tsv")
    report("sites.tsv", "--fasta", example, "--summary", "summary.json")
    return pl.read_csv("sites.tsv", separator="\t").with_columns(site=pl.format("{}{}", "residue", "position"))


@pytest.fixture
def validated(run, example):
    """Writes labelled.tsv: two models' validations on collagen, with a background protein."""
    collagen = "sp|P02452|CO1A1_HUMAN"
    known = run("predict", example, "--method", "moments", "--ptm", "hydroxyproline").table.filter(protein=collagen)
    known.write_csv("known.csv")
    Path("background.fasta").write_text(">elsewhere\nAAGPPGPPGAPGAAPLLKPWWEPDDPSSPTT\n")
    ptm = ["--ptm", "hydroxyproline"]
    run("windows", example, *ptm, "--sites", "known.csv", "--background", "background.fasta", "-o", "windows.tsv")
    parts = [run("validate", "windows.tsv", *ptm, "--method", "psdp", "--scheme", s).table for s in ("kfold", "self")]
    pl.concat(parts).write_csv("labelled.tsv", separator="\t")
    return pl.read_csv("labelled.tsv", separator="\t")


def column(page, number):
    return page.locator(f"#site-table td:nth-child({number}):visible").all_inner_texts()


def test_summary_maps_sequences_and_citations(calls, view):
    page = view()
    for ptm, entry in json.loads(Path("summary.json").read_text())["ptms"].items():
        card = page.locator(".card", has_text=ptm)
        assert card.locator("big").inner_text() == str(entry["calls"])
        assert f"Out of {entry['candidates']} " in card.inner_text()
        assert "No false-positive rate is known" in card.inner_text()
        assert card.locator("svg").is_visible()
        assert entry["model"] in page.inner_text("#about")
    assert "xGxxGx[P]GxxGxx" in page.locator(".card svg").first.get_attribute("aria-label")
    assert re.search(r"iHyd-PseAAC.*iSulfoTyr-PseAAC", page.inner_text("#about"), re.DOTALL)
    assert page.locator(".protein").count() == calls["protein"].n_unique()
    collagen, sites = page.locator(".protein", has_text="CO1A1"), calls.filter(pl.col("protein").str.contains("CO1A1"))
    marked = collagen.locator("pre .site").evaluate_all("marks => marks.map(mark => mark.title)")
    assert marked == sites["site"].to_list()
    assert collagen.locator(".lane i").count() == len(sites)
    lane, pin = collagen.locator(".lane").first.bounding_box(), collagen.locator(".lane i").first.bounding_box()
    assert (pin["x"] + pin["width"] / 2 - lane["x"]) / lane["width"] * 1464 == pytest.approx(
        sites["position"][0], abs=2
    )
    assert "MFSFVDLRLL LLLAATALLT" in collagen.inner_text()


def test_the_table_sorts_searches_and_pages(calls, view):
    page = view()
    assert column(page, 2) == calls["site"][:25].to_list()
    page.click("th:has-text('Score')")
    page.click("th:has-text('Score')")
    assert column(page, 4) == [f"{score:.3f}" for score in calls["score"].sort(descending=True)[:25]]
    page.click("th:nth-child(2)")
    assert [int(site[1:]) for site in column(page, 2)] == calls["position"].sort()[:25].to_list()
    page.click("text=Show more sites")
    assert len(column(page, 2)) == 100
    page.fill("#sites input", "Chemokine sulfo")  # the first word is in the protein's description
    wanted = calls.filter(pl.col("protein").str.contains("CCR5"), ptm="sulfotyrosine")
    assert column(page, 2) == wanted["site"].to_list() != []
    page.fill("#sites input", "nothing such")
    assert "None of the sites" in page.inner_text("#sites")


def test_reads_without_scripts(calls, view):
    page = view(java_script_enabled=False)
    assert column(page, 2) == calls["site"].to_list()
    assert page.locator(".protein:visible").count() == calls["protein"].n_unique()
    assert page.locator(".lane").first.is_visible()


def test_reads_after_a_sanitiser_strips_its_tags(calls, view):
    """Galaxy's bleach filter drops comments and these tags, but keeps the text within the tags."""
    text = re.sub(r"(?s)<!--.*?-->", "", Path("report.html").read_text())
    text = re.sub(r'</?(?:style|script|svg|g|text|path|meta|link|summary)\b[^>]*>| style="[^"]*"', "", text)
    Path("report.html").write_text(text)
    shown = view().inner_text("body")
    assert "xGxxGx[P]GxxGxx" in shown
    assert re.search(r"1 Y[-Y]{79} 352", shown)
    assert not re.search(r"[{}]|\bbits\b", shown)


def test_reads_as_plain_text(calls):
    top = Path("report.html").read_text().partition("<style")[0]
    assert f"hydroxyproline: {len(calls.filter(ptm='hydroxyproline'))} sites" in top
    assert re.search(r"sp\|P51681\|CCR5_HUMAN.*\n(    .*\n)*    sulfotyrosine: Y3", top)


def test_users_text_stays_text(report, view):
    names = ["NA", "001", "<b>x</b>", "--><script>throw(1)</script>", 'a"onclick="x', "β&amp;", "{{7*7}}"]
    markup = "--!></title><img src=x>"
    Path("in.fasta").write_text("".join(f">{name} {markup}\nMDY\n" for name in names))
    table = pl.DataFrame({"protein": names}).with_columns(position=3, score=1, call=1, ptm=pl.lit(markup))
    table.with_columns(model="ptm").write_csv("sites.csv")
    report("sites.csv", "--fasta", "in.fasta", "--title", markup)
    page = view()
    assert page.title() == page.inner_text("h1") == page.inner_text(".card h3") == markup
    assert column(page, 1) == names
    assert page.locator(".protein h3").all_text_contents() == [f"{name} {markup}" for name in names]
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert "plain-text view" not in page.inner_text("body")


@pytest.mark.parametrize(
    ("fpr", "words"),
    [
        (0.0001, ["would give under 0.1"]),
        (0.012, ["would give about 1.2", "About 60% may be false"]),
        (0.3, ["would give about 30", "No more than chance"]),
    ],
)
def test_chance_without_a_summary(report, fpr, words):
    Path("in.fasta").write_text(f">b\nMA\n>a\n{'DY' * 100}\n>c\nMA\n")
    Path("sites.csv").write_text(f"{HEADER}a,2,sulfotyrosine,0.9,0,1,m\na,4,sulfotyrosine,0.8,{fpr},1,m\n")
    text = report("sites.csv", "--fasta", "in.fasta")
    assert all(part in text for part in ["Out of 100 tyrosines", "No site was called in b, c.", *words])
    assert ("may be false" in text) == (len(words) > 1)


def test_chance_from_the_summary_also_for_a_ptm_without_calls(report, refused):
    Path("in.fasta").write_text(">a\nMDY\n")
    Path("sites.csv").write_text(f"{HEADER}a,3,sulfotyrosine,0.9,0,1,m\n")
    entry = {"candidates": 2000, "expected_by_chance": 6, "threshold": 0.75, "fpr_at_threshold": 0.003, "method": "x"}
    ptms = {"sulfotyrosine": entry | {"calls": 1, "model": "m"}, "hydroxylysine": entry | {"calls": 0, "model": "k"}}
    Path("summary.json").write_text(json.dumps({"ptmsite": "0.0.7", "proteins": 1, "residues": 3, "ptms": ptms}))
    arguments = ["sites.csv", "--fasta", "in.fasta", "--summary", "summary.json"]
    text = report(*arguments)
    assert "Out of 2,000 tyrosines; chance alone would give about 6.0." in text
    assert "hydroxylysine: 0 sites" in text
    assert "Predicted by ptmsite 0.0.7" in text
    for rows in ("", "a,3,sulfotyrosine,0.9,0,1,another\n"):
        Path("sites.csv").write_text(HEADER + rows)
        assert "differ from the summary's" in refused("report", *arguments)


@pytest.mark.parametrize("fasta", ["", ">a\nMAAAW\n"])
def test_nothing_called(run, report, view, fasta):
    Path("in.fasta").write_text(fasta)
    run("predict", "in.fasta", "--method", "psdp", "--summary", "summary.json", "-o", "sites.tsv")
    assert "No site was called" in report("sites.tsv", "--fasta", "in.fasta", "--multiqc", "a_mqc.json")
    report("sites.tsv", "--fasta", "in.fasta", "--summary", "summary.json")
    assert view().locator(".card big").all_inner_texts() == ["0", "0", "0"]


def test_labelled_models_stand_apart_and_agree_with_the_metrics(validated, run, report, view, example):
    report("labelled.tsv", "--fasta", example)
    page = view()
    models = run("metrics", "labelled.tsv", "--format", "tsv").table.rows(named=True)
    assert len(models) == 2
    for model in models:
        block = page.locator("#accuracy article", has_text=model["model"])
        assert block.locator(".confusion td[align]").all_inner_texts() == [model[n] for n in ("tp", "fn", "fp", "tn")]
        assert f"Matthews correlation\t{float(model['mcc']):.3f}" in block.inner_text()
        assert block.locator("polyline:visible").count() == 2
        assert "of background proteins" in block.inner_text()
        assert ("own training sites" in block.inner_text()) == model["model"].endswith("self")
        called = validated.filter(model=model["model"], call=1, background=0)
        assert page.locator(".card", has_text=model["model"]).locator("big").inner_text() == str(len(called))
    assert "elsewhere" not in page.content()


def test_bare_peptides_need_no_fasta(validated, report, refused):
    assert "give --fasta" in refused("report", "labelled.tsv")
    validated.with_columns(protein=None, position=None).write_csv("peptides.csv")
    text = report("peptides.csv")
    assert (text.count("<polyline"), text.count("Sequence logo")) == (4, 2)


def test_labels_of_one_kind_and_calls_only(report):
    Path("in.fasta").write_text(">a\nMDYY\n")
    Path("sites.csv").write_text("protein,position,ptm,score,call,label\na,3,own,0.9,1,1\na,4,own,0.8,1,\n")
    text = report("sites.csv", "--fasta", "in.fasta")
    assert "Curves need both" in text
    assert "holds only called sites" in text


def test_a_full_page_keeps_each_ptms_strongest_and_says_what_it_left_out(report, view, monkeypatch):
    monkeypatch.setattr("ptmsite.report.page.ROOM", 40_000)
    monkeypatch.setattr("ptmsite.report.findings.MAX_PROTEINS", 50)
    Path("in.fasta").write_text("".join(f">p{n}\nGPYG\n>y{n}\nGPYG\n" for n in range(100)))
    rows = [f"p{n},2,hydroxyproline,0.9{n:02},,1,p\ny{n},3,sulfotyrosine,0.5{n:02},,1,y\n" for n in range(100)]
    Path("sites.csv").write_text(HEADER + "".join(rows))
    assert len(report("sites.csv", "--fasta", "in.fasta")) < 75_000
    page = view()
    shown = [name.strip() for name in page.locator(".protein h3").all_text_contents()]
    assert 20 < len(shown) < 50
    assert shown == [f"{kind}{n}" for n in range(99, 0, -1) for kind in "py"][: len(shown)]
    assert f"leaves out {200 - len(shown)} proteins with {200 - len(shown)} sites" in page.inner_text("#left-out")
    assert page.locator(".card big").all_inner_texts() == ["100", "100"]
    far_down = page.locator(".protein").nth(20)
    assert not far_down.is_visible()
    page.locator("#site-table a").nth(20).click()
    assert far_down.locator("details pre").is_visible()


def test_a_human_proteome_is_under_ten_megabytes(run, report, shared):
    human = shared / "data" / "background" / "human.fasta.gz"
    run("predict", human, "--method", "psdp", "-o", "sites.tsv")
    text = report("sites.tsv", "--fasta", human)
    assert len(text) < 10_000_000
    assert "It leaves out" in text


def test_logo_heights_are_information():
    counts = np.zeros((4, 21), int)
    counts[0, 5], counts[1, :20], counts[2, :2], counts[3, [5, 20]] = 20, 1, 10, 10
    assert figures.information(counts).sum(axis=1) == pytest.approx([np.log2(20), 0, np.log2(10), np.log2(20) / 2])


def test_the_curves_enclose_the_stated_areas():
    random = np.random.default_rng(4)
    for size in (10, 300, 20_000):
        label = np.arange(size) % 5 == 0
        score = (random.random(size) + 0.4 * label).round(3)
        drawn = figures.accuracy(Tally(label, score, score > 0.7, np.ones(size)))
        for points, area in ((drawn.roc, "auroc"), (drawn.precision_recall, "average_precision")):
            assert np.trapezoid(points[:, 1], points[:, 0]) == pytest.approx(drawn.metrics[area], abs=0.003)


def test_multiqc_joins_unlike_samples(calls, validated, report, program, example):
    Path("none.csv").write_text(HEADER)
    report("sites.tsv", "--fasta", example, "--multiqc", "liver (1).ptmsite_mqc.json")
    report("labelled.tsv", "--fasta", example, "--multiqc", "trial.fasta_mqc.json")
    report("none.csv", "--fasta", example, "--multiqc", "unmodified_mqc.json")
    subprocess.run([program("multiqc"), "--strict", "--no-version-check", "."], check=True, capture_output=True)
    table = pl.read_csv("multiqc_data/multiqc_ptmsite_table.txt", separator="\t")
    counts = {f"{ptm}: liver (1)": count for ptm, count in calls["ptm"].value_counts().rows()} | {"unmodified": 0}
    for model, count in validated.filter(call=1, background=0)["model"].value_counts().rows():
        counts[f"hydroxyproline ({model}): trial"] = count
    assert dict(table.select("Sample", "calls").rows()) == counts
    assert (table["auroc"] > 0.5).sum() == 2
    page = Path("multiqc_report.html").read_text()
    assert all(text in page for text in ["By chance", "AUROC", *counts])
