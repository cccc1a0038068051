import shutil

import pytest

from checker.errors import ExerciseError
from checker.web.shelf import open_shelf


def test_one_file_or_one_bundled_id(folder):
    assert list(open_shelf(folder / "tree.yaml").items) == ["tree"]
    assert list(open_shelf("han-eight-points").items) == ["han-eight-points"]


def test_subfolders_are_topics_and_like_names_stay_apart(folder, tmp_path):
    for week in ("Week 1", "Week 2"):
        (tmp_path / week).mkdir()
        shutil.copy(folder / "tree.yaml", tmp_path / week)
    shelf = open_shelf(tmp_path)
    assert [(item.id, item.topic) for item in shelf.items.values()] == [
        ("Week 1/tree.yaml", "Week 1"),
        ("Week 2/tree.yaml", "Week 2"),
    ]
    assert [shelf.after(name) for name in shelf.items] == ["Week 2/tree.yaml", None]


def test_every_faulty_file_is_named(exercise_file, tmp_path):
    exercise_file("kind: kmeens\ngiven: {}\n", "one")
    exercise_file("kind: linkage\ngiven:\n  pionts: {A: 1}\n", "two")
    exercise_file("kind: linkage\ngiven: {points: {A: 1, B: 2}}\nvary: {rnage: 3}\n", "vary")
    with pytest.raises(ExerciseError, match=r"(?s)one\.yaml:1: .*two\.yaml:3: .*vary\.yaml:3: .*Nothing"):
        open_shelf(tmp_path)
