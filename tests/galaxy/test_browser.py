"""A biologist's first visit, in headless Chromium. It leaves its screenshots in .engines/galaxy/screenshots."""

import re

import galaxy_engine
import pytest
import requests
from playwright.sync_api import expect, sync_playwright

SCREENSHOTS = galaxy_engine.HOME / "screenshots"
PATIENCE = 180_000  # milliseconds


@pytest.fixture
def page(program):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        yield page
        page.screenshot(path=SCREENSHOTS / "last.png")
        browser.close()


def allowlist(galaxy, method):
    address = f"{galaxy.url}/api/sanitize_allow?tool_id=ptmsite_predict"
    requests.request(method, address, headers={"x-api-key": galaxy.key}, timeout=60).raise_for_status()


def view(page, output):
    item = page.locator(".content-item[data-state=ok]", has_text=f"ptmsite predict: {output}")
    item.get_by_label("View", exact=True).click()


def test_paste_run_and_read(galaxy, page):
    page.goto(f"{galaxy.url}/?tool_id=ptmsite_predict")
    expect(page.get_by_text("This history is empty")).to_be_visible()  # the form reloads when the history arrives
    help_text = page.locator(".form-help")
    expect(help_text).to_contain_text("Where the data comes from")
    expect(page.get_by_text("Current Genomics").first).to_be_attached()
    page.get_by_text("Text that I paste").click()
    page.locator("textarea").first.fill(help_text.locator("pre").inner_text())
    run = page.locator("#execute").first
    expect(run).to_be_enabled()
    page.screenshot(path=SCREENSHOTS / "form.png")
    run.click()

    view(page, "sites")
    expect(page.get_by_role("row", name=re.compile("protein position residue ptm score"))).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("PSGL-1 51 Y sulfotyrosine"))).to_be_visible()
    page.screenshot(path=SCREENSHOTS / "table.png")

    # By default Galaxy shows the report's source as plain text, so its first lines must tell the result.
    allowlist(galaxy, "DELETE")
    view(page, "report")
    report = page.frame_locator("iframe[name=frame]")
    expect(page.get_by_text("Contents are shown as plain text")).to_be_visible()
    expect(report.locator("pre")).to_contain_text("<style")
    digest = report.locator("pre").inner_text().partition("<style")[0]
    assert re.search(r"PSGL-1\s+(.*\n)*\s+sulfotyrosine: .*Y51", digest)
    page.screenshot(path=SCREENSHOTS / "report-as-text.png")

    allowlist(galaxy, "PUT")
    page.reload()
    expect(report.get_by_role("heading", level=1)).to_be_visible()
    expect(report.locator("svg").first).to_be_visible()
    expect(report.get_by_role("heading", name="PSGL-1")).to_be_visible()
    page.screenshot(path=SCREENSHOTS / "report.png")
