import json
from xml.etree import ElementTree

import pytest

from checker.validation.ci import github_lines
from checker.validation.findings import Check, Finding, Result

GOOD = "kind: distance\ngiven:\n  points: {A: 0, B: 3}\n"
WRONG = GOOD + "expect:\n  euclidean(A,B): 4\n"
BROKEN = "kind: distance\ngiven:\n  pionts: {A: 0, B: 3}\n"
TIED = "kind: linkage\ngiven:\n  points: {A: 0, B: 2, C: 4}\n"


@pytest.fixture
def folder(exercise_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"broken": BROKEN, "good": GOOD, "tied": TIED, "wrong": WRONG}.items():
        exercise_file(text, name)
    return tmp_path


@pytest.mark.parametrize(
    ("sources", "status"),
    [
        (["good.yaml", "tied.yaml", "han-eight-points"], 0),
        (["wrong.yaml", "good.yaml"], 1),
        (["wrong.yaml", "broken.yaml"], 2),
        (["missing.yaml", "good.yaml"], 2),
    ],
)
def test_the_exit_status_is_the_worst_and_every_file_is_reported(run, folder, sources, status):
    result = run("validate", *sources)
    assert result.exit_code == status
    assert all(source in result.stdout for source in sources)


def test_a_folder_is_reported_file_by_file(run, folder):
    result = run("validate", folder, "good.yaml")
    assert result.stdout.splitlines() == [
        "✗ broken.yaml",
        "✓ good.yaml",
        "✓ tied.yaml",
        "  tied.yaml:2: warning: a tie at merge1.cluster: more than one answer is right",
        "✗ wrong.yaml",
        "  wrong.yaml:5: error: euclidean(A,B): expect gives 4, but the key is 3",
        "",
        "2 passed, 2 failed, 1 warning",
    ]
    assert result.stderr == "  broken.yaml:3: error: given: unknown key 'pionts'. Did you mean 'points'?\n"


def test_an_empty_folder_does_not_pass(run, tmp_path):
    result = run("validate", tmp_path)
    assert result.exit_code == 2
    assert "no .yaml file" in result.stderr


def test_json(run, folder):
    data = json.loads(run("validate", ".", "--json", "--github").stdout)
    assert not data["ok"]
    assert [file["status"] for file in data["files"]] == ["unusable", "passed", "passed", "failure"]
    assert data["files"][3]["checks"] == ["file", "expect", "key", "spoiled"]


def test_junit_counts_a_wrong_exercise_as_a_failure(run, folder):
    run("validate", ".", "--junit", "reports/out.xml")
    root = ElementTree.parse(folder / "reports/out.xml").getroot()
    assert (root.tag, root.get("tests"), root.get("failures"), root.get("errors")) == (
        "testsuites",
        "11",
        "2",
        "0",
    )
    assert [(c.get("file"), c.get("line")) for c in root.findall("testsuite/testcase[failure]")] == [
        ("broken.yaml", "3"),
        ("wrong.yaml", "5"),
    ]
    assert "a tie" in root.find("testsuite[@name='tied.yaml']/testcase/system-out").text


def test_a_fault_of_ours_is_a_junit_error_and_stops_no_other_check(run, folder, monkeypatch):
    monkeypatch.setattr("checker.validation.validator.cautions", lambda exercise: 1 / 0)
    result = run("validate", "wrong.yaml", "--junit", "out.xml")
    root = ElementTree.parse(folder / "out.xml").getroot()
    assert (result.exit_code, root.get("errors"), root.get("failures")) == (3, "1", "1")
    assert "a fault in clusterdrill" in result.stderr


def test_junit_has_a_skipped_case(run, folder, exercise_file):
    run("validate", exercise_file(GOOD + "vary: {keep: [points]}"), "--variants", 1, "--junit", "out.xml")
    assert "no numbers" in ElementTree.parse(folder / "out.xml").find(".//skipped").get("message")


def test_an_authors_text_stays_text(run, folder, exercise_file):
    path = exercise_file(GOOD + 'expect:\n  "<b>\\x01\\uffff\\n::error::x": 1')
    result = run("validate", path, "--junit", "out.xml")
    assert "<b>" in ElementTree.parse(folder / "out.xml").find(".//failure").get("message")
    assert "\n::" not in result.output


def test_junit_never_overwrites_an_exercise(run, folder):
    assert run("validate", "--junit", "good.yaml", "tied.yaml").exit_code == 2
    assert (folder / "good.yaml").read_text(encoding="utf-8") == GOOD


@pytest.mark.parametrize(
    ("options", "variable", "shown"),
    [([], None, False), ([], "true", True), (["--github"], None, True), (["--no-github"], "true", False)],
)
def test_annotations_come_by_flag_or_in_github_actions(run, folder, options, variable, shown):
    output = run("validate", "wrong.yaml", "tied.yaml", *options, env={"GITHUB_ACTIONS": variable}).stdout
    assert ("\n::error file=wrong.yaml,line=5,title=clusterdrill expect::euclidean" in output) is shown
    assert ("\n::warning file=tied.yaml,line=2," in output) is shown


def test_annotations_are_escaped():
    result = Result("a,b:c.yaml", [Check("expect", [Finding("failure", "50%\r\nx: y, z", 2)])])
    assert list(github_lines(result)) == [
        "::error file=a%2Cb%3Ac.yaml,line=2,title=clusterdrill expect::50%25%0D%0Ax: y, z"
    ]
