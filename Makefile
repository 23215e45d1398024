# Every target sets up what it needs. Python 3.11 and Node.js 20, or newer, must be there.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable

.PHONY: play phone site test test-thorough lint lint-javascript lint-python
.PHONY: test-browsers bench wheel translations screenshot browser node-packages

play: site
	$(BIN)/minesweeper

phone: site
	$(BIN)/minesweeper build build/phone $(if $(URL),--base-url "$(URL)")

site: .venv/.play
	$(BIN)/python -m tools.site

test:
	$(MAKE) --no-print-directory --jobs=2 .venv/.dev node-packages
	$(MAKE) --no-print-directory --jobs=2 browser lint
	$(BIN)/pytest -q -n 3 --dist worksteal

test-thorough:
	THOROUGH=1 $(MAKE) --no-print-directory test

lint: lint-javascript lint-python

lint-javascript: node-packages site
	npm run --silent lint

lint-python: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browsers: browser site
	$(BIN)/python -m tools.engines
	$(BIN)/pytest -v tests/engines/check_engines.py tests/engines/check_orca.py

# ONLY names some of them, as in `make bench ONLY="solver page.start"`.
bench: browser site
	$(BIN)/python -m benchmarks $(ONLY)

wheel: .venv/.dev
	$(BIN)/hatchling build --target wheel

translations: .venv/.play
	$(BIN)/python -m tools.catalogues

screenshot: browser site
	$(BIN)/python -m tools.screenshot

browser: .venv/.dev
	$(BIN)/python -m tools.chromium

node-packages:
	$(PYTHON) -m tools.site.node

.venv/.play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[site]"
	touch $@

.venv/.dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[site,dev]"
	touch .venv/.play $@
