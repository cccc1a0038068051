"""Each way of typing that the students' manual lists can be read."""

import re
from pathlib import Path

import pytest

from checker.reading.values import read_answer
from reference.forms import NUMBER, YES_NO, Merge, Partition, Row, Rows, Subset

ROOT = Path(__file__).parents[2]
NAMES = ("A", "B", "C")
FORMS = [*[NUMBER] * 6, Row(2), Rows(2, Row(2)), *[Subset(NAMES)] * 2, Partition(NAMES), Merge(NAMES), YES_NO]


@pytest.fixture(params=["students.md", "students.zh.md"])
def page(request):
    return (ROOT / "docs" / request.param).read_text(encoding="utf-8")


def test_every_way_of_typing_is_read(page):
    table = next(part for part in page.split("\n\n") if "`⅝`" in part)
    for form, row in zip(FORMS, table.splitlines()[2:], strict=True):
        for text in re.findall("`(.+?)`", row):
            assert read_answer(text.replace("\\|", "|"), form) is not None
