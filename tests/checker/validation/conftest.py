import json

import pytest


@pytest.fixture(autouse=True)
def outside_github(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture
def validate(run, exercise_file):
    """validate(yaml_text, *options) gives the exit status and that file's findings."""

    def validated(content, *options):
        result = run("validate", exercise_file(content), "--json", *options)
        return result.exit_code, json.loads(result.stdout)["files"][0]["findings"]

    return validated
