# Every path here is relative, so the checkout's own name may hold spaces or Hangul.
PYTHON ?= python3
BIN := .venv/bin
PINS := conf/requirements.txt
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint $(PINS)
SCRIPTS = $(shell find olsgeo conf -name node_modules -prune -o -name '*.js' -print)
export DENO_NO_UPDATE_CHECK := 1
export PYTHONUTF8 := 1

BOOK := .venv/book.stamp conf/node_modules/.stamp
DEV := $(BOOK) .venv/dev.stamp

.PHONY: html doctest lint test pdf serve setup pins clean

html: $(BOOK)
	@$(BIN)/python -m conf.build

doctest: $(BOOK)
	@$(BIN)/python -m conf.checks $(PAGES)

lint: $(DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/deno lint --quiet --config conf/deno.json $(SCRIPTS)
	$(BIN)/deno fmt --quiet --check --config conf/deno.json $(SCRIPTS)
	$(BIN)/deno check --quiet --config conf/deno.json $(SCRIPTS)

test: lint doctest html
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

pdf: $(DEV)
	@$(BIN)/python -m conf.pdf

serve: $(DEV)
	@$(BIN)/python -m conf.serve

setup: $(DEV)

pins: .venv/book.stamp
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-annotate \
	  --custom-compile-command 'make pins' --all-extras --group book --group dev \
	  pyproject.toml --output-file $(PINS)

clean:
	rm -rf build docs/ko/gallery docs/en/gallery

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit("olsgeo needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(PINS) uv

.venv/%.stamp: pyproject.toml $(PINS) | $(BIN)/uv
	$(INSTALL) --requirement pyproject.toml --all-extras --group $*
	@touch $@

conf/node_modules/.stamp: conf/deno.json conf/deno.lock | .venv/book.stamp
	$(BIN)/deno install --quiet --frozen --config conf/deno.json
	@touch $@
