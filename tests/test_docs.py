"""The examples in the README and the manual are run, page by page, in a scratch folder."""

import doctest
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from docs.generate import GENERATED
from reference import kinds

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def pages_with(language):
    return pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    for folder in "examples", "exercises":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@pages_with("console")
def test_commands_print_what_the_page_shows(page, run, scratch):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        program, *arguments = shlex.split(command, comments=True)
        assert program == "clusterdrill", command
        result = run(*arguments)
        assert result.exit_code in (0, 1), (command, result.output)
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
        assert re.search(pattern, " ".join(result.output.split())), (command, result.output)


@pages_with("pycon")
def test_python_examples(page, scratch):
    example = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", GENERATED)
def test_generated_pages_match_the_code(name):
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == GENERATED[name](), "run docs/generate.py"


def test_the_example_of_a_new_kind_works(run, exercise_file, tmp_path, monkeypatch, request):
    [source] = blocks(ROOT / "docs" / "contributors.md", "python")
    (tmp_path / "spread.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    kinds.names.cache_clear()
    request.addfinalizer(kinds.names.cache_clear)
    request.addfinalizer(lambda: sys.modules.pop("reference.kinds.spread"))
    path = exercise_file({"kind": "spread", "given": {"points": {"A": 1, "B": 5, "C": 9}}})
    assert run("validate", path, "--variants", 2).exit_code == 0
    assert run("export", "html", path, "--solutions", "-o", tmp_path / "key.html").exit_code == 0
    report = run("check", path, "-", input="range: 9\noutlier: C").output
    assert "Subtract the smallest" in report and "Score: 1 of 2" in report
