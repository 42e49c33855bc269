"""Tell Galaxy the column names of the outputs given as arguments, each a file OUTPUT_NAME.tsv.

The steps carry along columns that they do not know, so the names can only come from a finished table's header.
"""

import json
import sys
from pathlib import Path

outputs = {}
for table in map(Path, sys.argv[1:]):
    with table.open(encoding="utf-8") as lines:
        outputs[table.stem] = {"metadata": {"column_names": lines.readline().rstrip("\n").split("\t")}}
Path("galaxy.json").write_text(json.dumps(outputs))
