# Each target installs what it needs. `make serve LAN=1` also serves to phones on this network.
PYTHON ?= $(shell command -v python3.14 || echo python3)
BIN := .venv/bin
TOOLS := node_modules/.package-lock.json .venv/installed
FLAGS := $(if $(SITE_URL),--site-url "$(SITE_URL)") $(if $(PACK),--pack "$(PACK)")

# $(call need,what,command,check) stops with a plain message unless the command passes the check.
need = @$(2) $(3) >/dev/null 2>&1 || { \
	echo "Tableside needs $(1) or later, and found $$($(2) --version 2>/dev/null || echo none)." >&2; \
	exit 1; }
PYTHON_CHECK := -c 'import sys; sys.exit(sys.version_info < (3, 14))'
NODE_CHECK := -e 'process.exitCode = +(parseInt(process.versions.node) < 26)'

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
	$(BIN)/pytest -q tests/engines/main_paths.py $(if $(ONLY),-k "$(ONLY)")

browser: $(TOOLS)
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || command -v chromium-browser >/dev/null \
		|| command -v google-chrome >/dev/null || $(BIN)/playwright install chromium

.venv/installed: pyproject.toml
	$(call need,Python 3.14,$(PYTHON),$(PYTHON_CHECK))
	@echo "Installing the Python packages into .venv. This takes a minute or two."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --editable . --group dev
	touch $@

node_modules/.package-lock.json: package-lock.json
	$(call need,Node 26,node,$(NODE_CHECK))
	npm ci --no-audit --no-fund --ignore-scripts
