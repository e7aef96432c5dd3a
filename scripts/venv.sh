# shellcheck shell=sh
# Sourced by the other scripts, from the checkout's root.

find_python() {
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    found=$(python3 --version 2>/dev/null) || found="no Python"
    echo "Tappo needs Python 3.11 or newer, and found $found." >&2
    exit 1
}

# use_venv FILE: put .venv on PATH, holding what FILE pins. Installs only when FILE has changed.
use_venv() {
    bin=.venv/bin
    [ ! -d .venv/Scripts ] || bin=.venv/Scripts
    if ! "$bin/python" -c '' 2>/dev/null; then
        find_python
        if ! "$python" -m venv --clear .venv >&2; then
            rm -rf .venv
            echo "Could not make .venv. On Debian or Ubuntu, install python3-venv." >&2
            exit 1
        fi
        [ ! -d .venv/Scripts ] || bin=.venv/Scripts
    fi
    if ! cmp -s "$1" ".venv/$1"; then
        echo "Installing $1 into .venv..." >&2
        "$bin/python" -m pip install --quiet --disable-pip-version-check -r "$1" >&2
        cp "$1" ".venv/$1"
    fi
    PATH="$PWD/$bin:$PATH"
}
