import csv
import gzip
import io

import numpy as np
import pytest
from helpers import write

from ptmsite import DataError, tables

ROWS = [("NA", "12", "a b"), ("001", "7", None)]


@pytest.fixture
def read(tmp_path):
    return lambda content: tables.read_table(write(tmp_path / "table", content), ["protein", "position"])


@pytest.mark.parametrize(
    "content",
    [
        "protein\tposition\tNote\nNA\t12\ta b\n001\t7\t\n",
        "protein,position,Note\rNA,12,a b\r001,7",
        "\ufeffProtein;POSITION;Note\r\nNA;12;a b\r\n;;\r\n001;7;\r\n\r\n",
        '"protein","position","Note"\n"NA","12","a b"\n"","",""\n"001","7",\n',
        "Table S1, protein sites;;\n\nprotein ; position ;Note\n NA ;12 ;a b\n \n001;7;\n",
        "sep=,\n,protein,position,Note,,\n,NA,12,a b,,\n,001,7,,,\n",
        gzip.compress(b"protein,position,Note\nNA,12,a b,,,\n001,7,\n"),
    ],
)
def test_tables_as_spreadsheets_save_them(read, content):
    table = read(content)
    assert (table.frame.columns, table.frame.rows()) == (["protein", "position", "Note"], ROWS)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no column 'protein'"),
        ("protein,site\na,1\n", "no column 'position'"),
        ("protein,position,Position\n", "two columns are named 'position'"),
        ("title\nprotein,position\n\na,1\nb,1,234\n", "line 5: more cells"),
        ('protein,position\na,1\n"b,2\nc,3\n', "line 3: a quote"),
        ("protein;position\na;1.000\n", "line 2: position '1.000' is not a whole number"),
        ("protein,position\n\na,\n", "line 3: position is empty"),
        ("protein,position\na,1\n".encode("utf-16"), "UTF-8"),
        ("protein,position\ncaf\xe9,1\n".encode("latin-1"), "line 2: .* UTF-8"),
    ],
)
def test_refusals_name_the_line(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content).integers("position")


def test_numbers_and_flags_as_spreadsheets_write_them(read):
    table = read("protein;position;score;call\na;12,0;0,25;TRUE\nb;3.0;1E-3;no\n")
    assert table.integers("position").tolist() == [12, 3]
    assert table.numbers("score").tolist() == [0.25, 0.001]
    assert table.flags("call").tolist() == [True, False]
    assert np.isnan(read("protein,position,fpr\na,1,NA\nb,1,\n").numbers("fpr", optional=True)).all()
    with pytest.raises(DataError, match="line 2: score 'nan' is not a number"):
        read("protein,position,score\na,1,nan\n").numbers("score")


@pytest.mark.parametrize("seed", range(12))
def test_any_cell_survives_reading_and_writing(read, monkeypatch, seed):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(tables, "BLOCK", int(random.integers(1, 300)))
    rows = [(f"p{i}", str(i), "".join(random.choice(list('a"\t;,\n =é'), 6))) for i in range(40)]
    text = io.StringIO()
    csv.writer(text, delimiter="\t;,"[seed % 3]).writerows([("protein", "position", "note"), *rows])
    table = read(text.getvalue())
    assert table.frame.rows() == rows
    assert read(tables.format_rows(table.frame, header=True)).frame.rows() == rows
