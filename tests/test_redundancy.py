import numpy as np
import pytest
from helpers import write_rows

from ptmsite import redundancy


@pytest.mark.parametrize("width", [13, 41, 81])
@pytest.mark.parametrize("identity", [0.1, 0.4, 0.6, 0.8, 1.0])
def test_equals_the_literal_greedy_filter(monkeypatch, width, identity):
    monkeypatch.setattr(redundancy, "_BLOCK", 37)
    monkeypatch.setattr(redundancy, "_SPAN", 50)
    random = np.random.default_rng(width)
    windows = random.integers(0, 21, (40, width), np.uint8)[random.integers(0, 40, 500)]
    changed = random.random(windows.shape) < random.random((500, 1)) ** 3
    windows[changed] = random.integers(0, 21, changed.sum())
    kept = []
    for row, window in enumerate(windows):
        if ((windows[kept] == window).sum(axis=1) / width < identity).all():
            kept.append(row)
    assert 1 < len(kept) < 500
    assert np.flatnonzero(redundancy.distinct(windows, identity)).tolist() == kept


def test_filters_within_a_class_and_keeps_background(run):
    rows = [("AAPAA", 1, 0), ("CAPAA", 1, 0), ("CAPAA", 0, 0), ("CAPAC", 1, 0), ("CAPAA", 0, 1), ("CAPAA", 0, 1)]
    write_rows("windows.tsv", "window label background note", [(*row, f"00{i}") for i, row in enumerate(rows)])
    assert run("dedupe", "windows.tsv").table["note"].to_list() == ["000", "002", "003", "004", "005"]
    assert run("dedupe", "windows.tsv", "--flank", 1).table["note"].to_list() == ["000", "002", "004", "005"]
