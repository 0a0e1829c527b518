# Sourced by the scripts that run a module of tests/ or bench/. Goes to the clone's top, with .venv set up.
cd "$(dirname "$0")/.."
if ! .venv/bin/python -c 'import pytest' 2>/dev/null; then
    scripts/test --quick --version >&2
fi
