# Every target makes its own virtual environment, and installs into it what it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run bundle test test-slow test-install test-lowest lint fuzz bench clean

run: $(VENV)/has-package
	$(BIN)/pegproof check classic

# The file that installs pegproof in an assistant.
bundle:
	$(PYTHON) .ci/bundle.py

test: $(VENV)/has-test
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

# All the other tests. Some need numba.
test-slow: $(VENV)/has-test $(VENV)/has-fast
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: $(VENV)/has-test $(VENV)/has-lint $(VENV)/has-fast
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fuzz: $(VENV)/has-test
	$(BIN)/pytest -n auto -m fuzz --hypothesis-profile long

bench: $(VENV)/has-test $(VENV)/has-fast
	$(BIN)/python -m benchmarks

# Installs a wheel, and then the git URL, into clean environments, and uses each from another folder.
test-install: $(VENV)/has-lint
	$(BIN)/python .ci/try_installs.py

# The tests, at the lowest declared version of each dependency.
test-lowest: $(VENV)/has-lint
	$(BIN)/uv venv --quiet --clear $(VENV)-lowest
	$(BIN)/uv pip install --quiet --python $(VENV)-lowest --resolution lowest-direct -e ".[test,fast]"
	$(subst $(VENV),$(VENV)-lowest,$(BIN))/pytest -n auto

clean:
	rm -rf $(VENV) $(VENV)-lowest $(VENV)-readme build dist

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-package: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q verify
	touch $@

$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	$(BIN)/python -m compileall -q verify
	touch $@
