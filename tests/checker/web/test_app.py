import re
from pathlib import Path

import pytest

pytest.importorskip("flask", reason="the web extra is not installed")

from checker.web.app import create_app


@pytest.fixture
def client(shelf):
    return create_app(shelf).test_client()


def test_a_check(client):
    reply = client.post("/api/check", json={"exercise": "tree", "answers": {"merge1.height": "√8"}})
    assert [step["status"] for step in reply.json["steps"][:2]] == ["blank", "right"]
    assert reply.cache_control.no_store
    assert "Set-Cookie" not in reply.headers


def test_the_page_may_load_nothing_from_elsewhere(client):
    with client.get("/") as page:
        policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} == {"'self'", "'none'"}
    for file in Path(client.application.static_folder).iterdir():
        if file.suffix in (".html", ".css", ".js"):
            assert not re.search(rb"https?://", file.read_bytes()), file


def test_scripts_get_their_type_whatever_the_system_says(client, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda _name: ("text/plain", None))
    with client.get("/static/main.js") as script:
        assert script.mimetype == "text/javascript"


@pytest.mark.parametrize(
    ("host", "alone", "shared"),
    [
        ("localhost:8000", 200, 200),
        ("LOCALHOST", 200, 200),
        ("127.0.0.1:8000", 200, 200),
        ("[::1]:8000", 200, 200),
        ("lab.example:8000", 400, 200),
        ("192.0.2.7:8000", 400, 200),
        ("other.example", 400, 400),
        ("localhost.other.example", 400, 400),
        ("127.0.0.1.other.example", 400, 400),
        ("other.example@localhost", 400, 400),
        ("", 400, 400),
    ],
)
def test_a_foreign_host_header_is_refused(shelf, host, alone, shared):
    for app, status in (create_app(shelf), alone), (create_app(shelf, ["Lab.example"], shared=True), shared):
        for method, path in ("GET", "/"), ("GET", "/static/main.js"), ("POST", "/api/contents"):
            options = {"method": method, "json": {}, "environ_overrides": {"HTTP_HOST": host}}
            with app.test_client().open(path, **options) as reply:
                assert reply.status_code == status


def test_only_the_given_exercises_are_served(client, folder):
    for name in ("han-eight-points", str(folder / "tree.yaml"), "../tree", "tree.yaml", ""):
        assert client.post("/api/question", json={"exercise": name}).status_code == 404
    assert client.get("/static/../app.py").status_code == 404


def test_a_request_is_bounded(client):
    reply = client.post("/api/check", json={"exercise": "tree", "answers": {"merge1.height": "1" * 2**20}})
    assert reply.status_code == 413
    assert "1 MB" in reply.json["error"]


def test_only_json_is_taken(client):
    assert client.post("/api/contents", data="{}", content_type="text/plain").status_code == 415
    assert client.get("/api/contents").status_code == 405


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b"[" * 10**5], ids=lambda body: repr(body[:4]))
def test_a_body_that_is_no_object(client, body):
    reply = client.post("/api/check", data=body, content_type="application/json")
    assert (reply.status_code, reply.json) == (400, {"error": "the request must be a JSON object"})


@pytest.mark.parametrize(
    ("action", "fields", "status"),
    [
        ("nothing", {}, 404),
        ("question", {"exercise": ["tree"]}, 400),
        ("question", {"lang": "fr"}, 400),
        ("question", {"lang": []}, 400),
        ("question", {"seed": 1}, 400),
        ("question", {"seed": "1" * 65}, 400),
        ("question", {"seed": "\ud800"}, 400),
        ("check", {"answers": []}, 400),
        ("check", {"answers": {"merge1.height": 2}}, 400),
        ("check", {"answers": {"d(A,B)": "2"}}, 404),
        ("check", {"steps": [[]]}, 404),
        ("working", {"step": "merge9.height"}, 404),
        ("pick", {"step": "merge1.height", "name": "A"}, 400),
        ("pick", {"step": "merge1.cluster", "name": "Z"}, 400),
        ("pick", {"step": "merge1.cluster", "name": "A", "cluster": True}, 400),
    ],
)
def test_an_unusable_field_gets_a_message(client, action, fields, status):
    reply = client.post(f"/api/{action}", json={"exercise": "tree", **fields})
    assert reply.status_code == status
    assert reply.json["error"]


def test_the_language_is_the_requests_then_the_servers_then_the_browsers(shelf):
    def spoken(server, browser, **fields):
        client = create_app(shelf, lang=server).test_client()
        return client.post("/api/labels", json=fields, headers={"Accept-Language": browser}).json["lang"]

    assert spoken(None, "zh-CN,zh;q=0.9,en;q=0.8") == spoken(None, "zh-TW") == "zh"
    assert spoken(None, "fr") == spoken("en", "zh") == spoken("zh", "zh", lang="en") == "en"
