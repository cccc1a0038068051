import socket
import sys
from types import SimpleNamespace

import pytest

pytest.importorskip("flask", reason="the web extra is not installed")
pytest.importorskip("waitress", reason="the web extra is not installed")

from checker.cli import serve
from checker.web.server import Server


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a browser was sent to, by a server that stops at once."""
    addresses = []
    monkeypatch.setattr(Server, "run", lambda server: server._socket.close())
    monkeypatch.setattr(serve, "_open_browser", addresses.append)
    return addresses


def test_it_listens_on_loopback_and_leaves_the_browser_shut(run, folder, opened):
    result = run("serve", folder, "--port", 0)
    assert (result.exit_code, result.stderr, opened) == (0, "", [])
    assert "http://127.0.0.1:" in result.stdout


def test_it_opens_a_browser_when_told_to(run, folder, opened):
    result = run("serve", folder, "--port", 0, "--open")
    assert len(opened) == 1
    assert opened[0] in result.stdout


@pytest.mark.parametrize(
    ("platform", "variables", "terminal", "expected"),
    [
        ("linux", ["DISPLAY"], True, True),
        ("darwin", [], True, True),
        ("linux", [], True, False),
        ("win32", [], False, False),
        ("linux", ["DISPLAY", "SSH_CONNECTION"], True, False),
    ],
)
def test_where_a_browser_makes_sense(monkeypatch, platform, variables, terminal, expected):
    stdout = SimpleNamespace(isatty=lambda: terminal)
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform=platform, stdout=stdout))
    monkeypatch.setattr(serve, "os", SimpleNamespace(environ=dict.fromkeys(variables, "1")))
    assert serve.at_a_desktop() is expected


def test_a_busy_port(run, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", folder, "--port", port)
    assert result.exit_code == 2
    assert f"Port {port} is in use" in result.stderr


def test_an_empty_host_is_not_taken_for_every_address(run, folder, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    result = run("serve", folder, "--host", "")
    assert result.exit_code == 2
    assert "no address is given" in result.stderr


def test_a_faulty_exercise(run, exercise_file, opened):
    result = run("serve", exercise_file("kind: kmeens\ngiven: {}\n").parent, "--port", 0)
    assert result.exit_code == 2
    assert "test.yaml:1:" in result.stderr


def test_without_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "waitress", None)
    result = run("serve")
    assert result.exit_code == 2
    assert 'pip install ".[web]"' in result.stderr
