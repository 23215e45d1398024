# Every target sets up what it needs. Python 3.11 and Node.js 20, or newer, must be there.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site test lint test-browsers bench wheel translations screenshot browser

play: site
	$(BIN)/minesweeper

site: .venv/.play
	$(BIN)/python -m tools.site

test: browser lint
	$(BIN)/pytest -q -n 3 --dist worksteal

lint: .venv/.dev site
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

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

.venv/.play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[site]"
	touch $@

.venv/.dev: .venv/.play
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[site,dev]"
	touch $@
