"""Times a call or a whole process."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")
COMMAND = str(Path(sys.executable).with_name("clusterdrill"))


class Finished(NamedTuple):
    seconds: float
    megabytes: float  # the largest that any one of its processes grew
    status: int
    output: str


def timed(function: Callable[..., T], *arguments: object) -> tuple[float, T]:
    start = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - start, result


def process(*command: object, typed: str = "") -> Finished:
    """Runs from a small parent of its own, since a child's peak memory starts at its parent's."""
    launch = [sys.executable, "-S", __file__, *map(str, command)]
    done = subprocess.run(launch, input=typed, capture_output=True, encoding="utf-8", check=True)
    return Finished(*json.loads(done.stdout))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def _measure(command: list[str]) -> Finished:
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as child:
        assert child.stdout
        output = child.stdout.read()
        _pid, status, usage = os.wait4(child.pid, 0)
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Finished(time.perf_counter() - start, kilobytes / 1024, os.waitstatus_to_exitcode(status), output)


if __name__ == "__main__":
    print(json.dumps(_measure(sys.argv[1:])))
