PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test test-browser test-api lint

run: $(READY)
	$(BIN)/learnmem serve --demo $(ARGS)

test: $(READY)
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

# Needs Chromium on PATH, or its path in LEARNMEM_TEST_CHROMIUM.
test-browser: $(READY)
	$(BIN)/pytest -m browser $(ARGS)

test-api: $(READY)
	$(BIN)/pytest -m fuzz $(ARGS)

# The checks load the settings, so they get a data folder of their own.
lint: export LEARNMEM_DATA_DIR = $(CURDIR)/.tools/lint-data
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/learnmem makemigrations --check --dry-run

$(READY): pyproject.toml uv.lock | .tools/bin/uv
	.tools/bin/uv sync --quiet --frozen --compile-bytecode --python $(PYTHON)
	$(BIN)/python -m compileall -q platform memory teaching worker
	touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
