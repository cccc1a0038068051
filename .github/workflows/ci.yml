name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  bank:
    name: Validate the bank
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install ".[cross-check]"
      - run: clusterdrill validate exercises --cross-check --variants 50 --junit validate.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: validate
          path: validate.xml

  tests:
    name: Lint and test on Python ${{ matrix.python }}
    # Debian, because the script installs Chromium with apt, and Ubuntu ships it only as a snap.
    container: python:${{ matrix.python }}-bookworm
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
