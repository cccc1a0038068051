#!/usr/bin/env bash
# Run once by Gradescope, as it builds the image. Its own harness needs the system's python3 as it is,
# so where that is older than 3.11, as on Ubuntu 22.04, a newer Python is installed beside it.
set -euo pipefail
cd "$(dirname "$0")"
[ -f requirements.txt ] || cd source

python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "$python" "$python-venv"
fi

"$python" -m venv ../venv
../venv/bin/python -m pip install --no-cache-dir -r requirements.txt
cd package
../../venv/bin/python -c 'import checker.export.autograder'
