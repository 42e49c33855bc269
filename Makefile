PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin
SCRIPTS := $(wildcard bin/ptmsite-*)

.PHONY: install dev demo lint test test-packaging test-nextflow test-containers test-galaxy galaxy models bench

install: .venv/installed
dev: .venv/installed .venv/dev-installed

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The library is linked, but the scripts are copied: install again when one changes.
.venv/installed: pyproject.toml $(SCRIPTS) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev-installed: pyproject.toml | .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: install
	mkdir -p demo
	$(BIN)/ptmsite-predict examples/proteins.fasta --summary demo/summary.json -o demo/sites.tsv
	$(BIN)/ptmsite-report demo/sites.tsv --fasta examples/proteins.fasta --summary demo/summary.json -o demo/report.html
	@head -n 12 demo/sites.tsv | cut -f 1-6
	@echo "All sites are in demo/sites.tsv; open demo/report.html in a browser."

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src $(SCRIPTS)

test: lint
	$(BIN)/pytest

test-packaging test-nextflow test-containers test-galaxy: test-%: dev
	$(BIN)/pytest tests/$*

galaxy: dev
	$(BIN)/python dev/galaxy_server.py

models: install
	$(BIN)/python dev/build_models.py $(DATA)

bench: dev
	$(BIN)/python benchmarks/papers.py $(DATA)
	$(BIN)/python benchmarks/accuracy.py $(DATA)
	$(BIN)/python benchmarks/speed.py $(DATA)
	$(BIN)/python benchmarks/pipeline.py $(DATA)
	$(BIN)/python benchmarks/galaxy_jobs.py $(DATA)
