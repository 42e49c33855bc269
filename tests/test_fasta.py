import bz2
import gzip
import lzma

import numpy as np
import pytest
from helpers import random_proteins, write, write_fasta

from ptmsite import DataError, fasta
from ptmsite.hashes import HashMap

CLEAN = ">a first\nMKPYE\nGPPGK\n>b\nDYDYP\n"
PROTEINS = [("a", "MKPYEGPPGK"), ("b", "DYDYP")]


@pytest.fixture
def read(tmp_path):
    def read(content, name="input"):
        batches = fasta.read_fasta(write(tmp_path / name, content))
        return [(i, s.decode()) for batch in batches for i, s in zip(batch.ids, batch.sequences, strict=True)]

    return read


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (CLEAN, ""),
        ("\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(), ""),
        (CLEAN.replace("\n", "\r"), ""),
        (CLEAN.lower(), ""),
        (CLEAN.replace("\n", " \t\n\n"), ""),
        (CLEAN.replace(">b", "\ufeff>b"), ""),
        ("\n; a comment\n  > a\nMKPYE\xa0GPPGK*\n  >b\nDYDYP.\n", ""),
        (">a\nORIGIN      \n        1 mkpye gppgk\n//\n>b\n 1 dydyp\n", ""),
        (CLEAN.replace("first", "caf\xe9").encode("latin-1"), ""),
        (CLEAN + CLEAN.lower(), "2 repeated"),
        (">none\n" + CLEAN + ">last", "2 record(s) with no sequence"),
        (">a\n--MKPYE-GPPGK*--\n>b\nDY..DY.P\n", "gaps from 2"),
    ],
)
def test_files_as_users_bring_them(read, caplog, content, warning):
    assert read(content) == PROTEINS
    warnings = "".join(record.message for record in caplog.records if record.levelname == "WARNING")
    assert warning in warnings if warning else not warnings


def test_odd_letters_shift_nothing(read):
    assert read(">a\nMK*PU.YBZ*\n") == [("a", "MKXPUXYBZ")]


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("name", ["a.dat", "a.gz", "a (1).xz"])
def test_compression_goes_by_content(read, compress, name):
    packed = compress(CLEAN.encode())
    assert read(packed, name) == read(CLEAN, name) == PROTEINS
    with pytest.raises(DataError, match="truncated or damaged"):
        read(packed[:-9], name)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("MKPYE\n", "line 1: a '>' header is missing"),
        (CLEAN + ">a\nMKP\n", "'a' names two different sequences"),
        (CLEAN + ">\nMKP\n", "line 6: the header is empty"),
        (CLEAN + "AP[+16]K\n", r"line 6: '\[' is not an amino acid"),
        (CLEAN.rstrip() + CLEAN, "line 5: .* start each header on a new line"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (">caf\xe9\nMKP\n".encode("latin-1"), "line 1: the ID is not valid UTF-8"),
        (">cds\n" + "ATGGCGTTACCN" * 9, "translate"),
        (">rna\n" + "augGCGuuacca" * 9, "translate"),
        (">chromosome\n" + "ACGT" * 2_000_000, "translate"),
        (">joined\n" + "MKPY" * 300_000, "'joined' is longer than 1,000,000"),
        (">joined\n" + "MKPY" * 2_000_000, "'joined' is longer than 1,000,000"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_refusals_name_the_cause(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content)


def test_proteins_that_look_like_dna_are_read(read):
    assert len(read(">antifreeze\n" + "AAT" * 40)) == 1
    assert len(read(">odd\n" + "GATC" * 20 + "\n>plain\n" + "MKPYEDLLV" * 9)) == 2


@pytest.mark.parametrize("seed", range(10))
def test_any_block_size_and_wrapping_gives_the_same(read, monkeypatch, seed):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(fasta, "BLOCK", int(random.integers(1, 400)))
    proteins, width = random_proteins(seed, 20, (1, 200)), random.integers(1, 80)
    lines = [
        line
        for name, sequence in proteins.items()
        for line in [f">{name} x>y", *(sequence[i : i + width] for i in range(0, len(sequence), width))]
    ]
    assert read("\r\n".join(lines * 2)) == list(proteins.items())
    with pytest.raises(DataError, match=f"line {len(lines) + 1}:"):
        read("\n".join([*lines, "?"]))


def test_ids_are_checked_across_files(tmp_path):
    paths = [write_fasta(tmp_path / name, {"a": "MKP" + name}) for name in "AC"]
    with pytest.raises(DataError, match="'a' names two"):
        list(fasta.read_fasta(*paths))


def test_hash_map_acts_like_a_dict():
    random, compact, plain = np.random.default_rng(0), HashMap(), {}
    for size in random.integers(0, 200, 50):
        keys, values = random.integers(-2000, 2000, (2, size))
        expected = [(key not in plain, plain.setdefault(key, value)) for key, value in zip(keys, values, strict=True)]
        assert list(zip(*compact.setdefault(keys, values), strict=True)) == expected
