# For the test of the example workflow. With shellcheck, it reads the steps' scripts too.
if ! command -v actionlint >/dev/null; then
    [ -x .venv/actionlint/bin/actionlint ] ||
        micromamba create --yes --quiet --prefix "$PWD/.venv/actionlint" --channel conda-forge actionlint shellcheck
    export PATH="$PATH:$PWD/.venv/actionlint/bin"
fi
