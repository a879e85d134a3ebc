# Each target installs what it needs. `make serve LAN=1` also serves to phones on this network.
PYTHON ?= $(shell command -v python3.14 || echo python3)
BIN := .venv/bin
TOOLS := .venv/installed node_modules/.package-lock.json
FLAGS := $(if $(SITE_URL),--site-url "$(SITE_URL)") $(if $(PACK),--pack "$(PACK)")

.PHONY: serve build test lint bench engines browser

serve: $(TOOLS)
	$(BIN)/python build.py --serve $(FLAGS) $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

build: $(TOOLS)
	$(BIN)/python build.py $(FLAGS)

test: lint browser
	$(BIN)/python -c "from site_src.bundler.vendor import refresh; refresh()"
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome ci

bench: $(TOOLS) browser
	$(BIN)/python -m tests.bench $(ONLY)

engines: $(TOOLS)
	$(BIN)/pip install -q --group engines
	$(BIN)/pytest -q tests/engines/main_paths.py

browser: $(TOOLS)
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || command -v chromium-browser >/dev/null \
		|| command -v google-chrome >/dev/null || $(BIN)/playwright install chromium

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --editable . --group dev
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
