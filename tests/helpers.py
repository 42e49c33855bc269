"""Made-up proteins and windows."""

from pathlib import Path

import numpy as np

from ptmsite.alphabet import AMINO_ACIDS, encode
from ptmsite.sites import Labels, Sites


def random_sequence(random, length, letters=AMINO_ACIDS):
    return "".join(random.choice(list(letters), length))


def random_proteins(seed, count, lengths=(30, 300)):
    random = np.random.default_rng(seed)
    return {f"p{seed}_{i}": random_sequence(random, random.integers(*lengths)) for i in range(count)}


def random_windows(seed, count, centre="P", flank=20, letters=AMINO_ACIDS):
    random = np.random.default_rng(seed)
    return [centre.join(random_sequence(random, flank, letters) for _ in "lr") for _ in range(count)]


def sites_of(windows):
    width = len(windows[0])
    return Sites(encode("".join(windows).encode()), np.arange(len(windows)) * width + width // 2)


def labels_of(label):
    rows = np.arange(len(label))
    return Labels(np.asarray(label, bool), np.zeros(len(label), bool), rows, rows)


def write(path, content):
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def write_fasta(path, proteins):
    return write(path, "".join(f">{name}\n{sequence}\n" for name, sequence in proteins.items()))


def write_rows(path, header, rows):
    return write(path, "".join("\t".join(map(str, row)) + "\n" for row in [header.split(), *rows]))


def write_kinase_set():
    """A fourth PTM, on the serine of RRxS: its YAML, proteins, sites and background."""
    random = np.random.default_rng(4)
    proteins, sites = {}, []
    for number in range(60):
        parts = [random_sequence(random, 40) + "RR" + random_sequence(random, 1) + "S" for _ in range(3)]
        proteins[f"k{number}"] = "".join(parts) + random_sequence(random, 30)
        sites += [(f"k{number}", position) for position in (44, 88, 132)]
    write("ptm.yaml", "phosphoserine:\n  residue: S\n  mass: 79.966331\n  max_fpr: 0.02\n")
    write_fasta("proteins.fasta", proteins)
    write_fasta("background.fasta", random_proteins(5, 80))
    write_rows("sites.tsv", "protein position", sites)
    return proteins
