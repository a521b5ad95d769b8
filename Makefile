PYTHON ?= python3
BIN := .venv/bin

# Tests start hundreds of processes, and each would otherwise compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint benchmark

demo: .venv/installed
	$(BIN)/bedside demo

# A worker more than two cores, since many tests wait on a clock. Threads within each would only contend.
test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 3 --dist worksteal

benchmark: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --editable '.[sip]'
	$(BIN)/python -m benchmarks.speed

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bedside needs Python 3.11 or later. Name one: make PYTHON=python3.12 demo")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/installed
