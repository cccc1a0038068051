"""`python -m benchmarks.commands [KIND...]`: every command on every kind, at 8 objects and at 80."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import checker
from benchmarks.timing import COMMAND, print_table, process
from benchmarks.workloads import USUAL, slipped, write_exercise, write_sheet
from reference import kinds

COMMANDS = {
    "show": "show {exercise}",
    "sheet": "sheet {exercise}",
    "check": "check {exercise} {sheet}",
    "solve": "solve {exercise}",
    "validate": "validate {exercise}",
    "practice": "practice {exercise}",
    "variants": "variants {exercise} --count 1 --seed 1 -o {folder}/variants",
    "grade": "grade {exercise} {folder}/class -o {folder}/grades.csv",
    "html": "export html {exercise} -o {folder}/out.html",
    "pdf": "export pdf {exercise} -o {folder}/out.pdf",
    "moodle": "export moodle {exercise} -o {folder}/out.xml",
    "gradescope": "export gradescope {exercise} -o {folder}/out.zip",
}


def seconds(kind: str, count: int) -> Iterator[str]:
    """A star marks a refusal, such as Moodle's of a tie. `practice` is given every answer in turn."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = write_exercise(folder / f"{kind}.yaml", kind, count, Random(count))
        exercise = checker.load(path)
        (folder / "class").mkdir()
        sheet = write_sheet(folder / "class" / "s001.txt", exercise, slipped(exercise))
        typed = "\n".join(checker.solve(exercise).answers(rounded=True).values()) + "\n"
        for command in COMMANDS.values():
            words = (word.format(exercise=path, sheet=sheet, folder=folder) for word in command.split())
            done = process(COMMAND, *words, typed=typed)
            assert done.status in (0, 1, 2), done.output
            yield f"{done.seconds:.1f}{'*' * (done.status == 2)}"


def main(names: list[str]) -> None:
    rows = (
        [kind, *map(" / ".join, zip(seconds(kind, USUAL), seconds(kind, 10 * USUAL), strict=True))]
        for kind in names or kinds.names()
    )
    print_table(["Seconds", *COMMANDS], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
