"""The long run: `python -m tests.fuzz TARGET -runs=N`, guided by coverage. Other options go to libFuzzer."""

import sys
import time

import atheris

with atheris.instrument_imports(include=["checker", "reference"]):
    from tests.fuzz.targets import TARGETS

target = TARGETS[sys.argv[1]]
slowest = 0.0


def timed(data):
    global slowest
    start = time.process_time()
    target(data)
    if (spent := time.process_time() - start) > slowest:
        slowest = spent
        print(f"slowest so far: {spent:.3f} s, {data.hex()}", file=sys.stderr)


CAPS = ["-timeout=20", "-rss_limit_mb=1024", "-max_len=128", "-len_control=0", "-seed=1"]
atheris.Setup([sys.argv[0], *CAPS, *sys.argv[2:]], timed)
atheris.Fuzz()
