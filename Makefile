PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
DEMO_MODEL := hf:HuggingFaceTB/SmolVLM-500M-Instruct

.PHONY: demo figures reference test test-long fuzz pytest lint wheel

# LIMIT=6 takes one family instead of all 30 stories.
demo: .venv/installed-local
	$(BIN)/normbench run -m $(DEMO_MODEL) --mode text,caption $(if $(LIMIT),--limit $(LIMIT))
	$(BIN)/normbench report

figures: .venv/installed
	$(BIN)/python analysis/figures.py analysis/results/trials.parquet --out report

# Runs the models again, and replaces the recorded results.
reference: .venv/installed-local
	for file in analysis/reference/*.yaml; do $(BIN)/normbench run --config $$file -w runs/reference || exit; done
	$(BIN)/python analysis/record.py runs/reference

# The other checks use the time that tests spend waiting for browsers and servers.
test: .venv/installed-dev
	$(MAKE) --jobs 2 pytest lint wheel

# One thread a process, since the two test processes already fill two cores.
pytest: export OMP_NUM_THREADS = 1
pytest: export OPENBLAS_NUM_THREADS = 1
pytest: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-long: export NORMBENCH_LONG_TESTS = 1
test-long: .venv/installed-dev
	$(MAKE) --jobs 2 --keep-going fuzz pytest lint wheel

fuzz: export OMP_NUM_THREADS = 1
fuzz: .venv/installed-dev
	$(BIN)/python tests/fuzz.py --seconds 600

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: .venv/installed-dev
	$(BIN)/python tests/try_install.py wheel

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "normbench needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install --constraint constraints.txt --editable .
	touch $@

.PRECIOUS: .venv/installed-%
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install --constraint constraints.txt --editable ".[$*]"
	touch .venv/installed $@
