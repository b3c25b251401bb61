PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup run test test-quick test-postgresql test-lowest lint bench messages

setup: .venv/installed

# Installing also compiles the translations.
.venv/installed: pyproject.toml hatch_build.py $(wildcard config/locale/*/LC_MESSAGES/*.po)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ontdek needs Python 3.11 or newer: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

run: setup
	$(BIN)/ontdek serve $(ARGS)

test: setup
	$(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder $(ARGS)

# All but the tests that start a browser, a server or another program, and a few long ones.
test-quick: setup
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m 'not slow' $(ARGS)

# Installs the lowest versions that pyproject.toml allows, and plays a lesson on them.
test-lowest: setup
	.ci/lowest

# The tests that use Django's test database again, on a PostgreSQL that they start.
test-postgresql: setup
	$(BIN)/pytest --numprocesses=2 --ds=tests.settings_postgresql $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m tests.bench $(ARGS)

# Brings the catalogues in line with the source. It needs gettext.
messages: setup
	$(BIN)/ontdek makemessages
