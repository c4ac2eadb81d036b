"""Who may ask, how much, and what is left running."""

import json
import socket
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from waitress.adjustments import Adjustments
from waitress.buffers import OverflowableBuffer
from werkzeug.exceptions import NotFound, TooManyRequests

from pegproof import limits
from pegproof.errors import InputError
from pegproof.web import server
from pegproof.web.jobs import FAULT
from pegproof.web.server import create_app

QUESTIONS = [
    "rewrite",
    "extend",
    "decide",
    "describe",
    "moves",
    "prompt",
    "reply",
    "start/fix",
    "start/show",
    "start/sheet",
    "start/check",
    "start/diff",
]
FIELDS = ["rules", "other", "files", "text", "name", "index", "words", "action", "title", "position", "roll"]


@pytest.mark.parametrize(
    ("listening", "named", "status"),
    [
        ("127.0.0.1", "127.0.0.1:8465", 200),
        ("127.0.0.1", "LOCALHOST:9000", 200),
        ("127.0.0.1", "[::1]:8465", 200),
        ("127.0.0.1", "other.example:8465", 403),
        ("127.0.0.1", "localhost.other.example", 403),
        ("127.0.0.1", "192.0.2.7:8465", 403),
        ("desk.example", "desk.example:8465", 200),
        ("0.0.0.0", "192.0.2.7:8465", 200),
        ("0.0.0.0", "other.example:8465", 403),
    ],
)
def test_it_answers_only_to_its_own_names(jobs, listening, named, status):
    assert create_app(jobs, listening).test_client().get("/", headers={"Host": named}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://localhost", 200), ("http://localhost:81", 403), ("https://other.example", 403), ("null", 403)],
)
def test_other_sites_cannot_post(client, origin, status):
    assert client.post("/api/choices", json={}, headers={"Origin": origin}).status_code == status


def test_the_page_may_load_nothing_from_elsewhere(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert {word for part in policy.split(";") for word in part.split()[1:]} == {"'none'", "'self'"}


def test_no_name_in_a_request_is_a_path(ask, client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yaml").write_text("format: 1\nedition: own\nextends: classic\n")
    for name in ("own.yaml", str(tmp_path / "own.yaml")):
        files = {"next.yaml": f"format: 1\nedition: next\nextends: {json.dumps(name)}\n"}
        for rules in (name, "next.yaml"):
            assert "there is no rule file" in ask("start/show", 400, rules=rules, files=files)["error"]
    assert "cannot be the name" in ask("start/show", 400, rules="classic", files={"a+own.yaml": ""})["error"]
    assert client.get("/assets/../page.py").status_code == 404
    assert client.get("/static/../app.py").status_code == 404


@pytest.mark.parametrize("body", ["[]", "{", "[" * 100_000])
def test_a_body_that_is_no_json_object_is_refused(client, body):
    assert client.post("/api/start/show", data=body, content_type="application/json").status_code == 400


@pytest.mark.parametrize("value", [None, True, -7, 1.5, [1], {"a": 1}])
def test_fields_of_the_wrong_kind_are_refused(client, value):
    for question in QUESTIONS:
        assert client.post(f"/api/{question}", json=dict.fromkeys(FIELDS, value)).status_code == 400, question


def test_a_request_past_the_limit_is_refused(client):
    response = client.post("/api/open/draft?name=a.txt", data=b" " * (limits.REQUEST_BYTES + 1))
    assert (response.status_code, f"{limits.REQUEST_BYTES:,}" in response.json["error"]) == (413, True)


def until_cancelled(control):
    control.report("waiting")
    control.cancel.wait()
    return {}


def test_jobs_are_limited_and_can_be_cancelled(jobs, client):
    running = [jobs.start(until_cancelled) for _ in range(limits.WEB_JOBS)]
    with pytest.raises(TooManyRequests):
        jobs.start(until_cancelled)
    assert client.get(f"/api/jobs/{running[0].id}").json["state"] == "running"
    client.delete(f"/api/jobs/{running[0].id}")
    running[0].ended.wait()
    assert (running[0].state, running[0].progress, running[0].result) == ("cancelled", "waiting", None)
    assert jobs.start(until_cancelled).state == "running"


def test_old_results_are_let_go(jobs):
    done = []
    for _ in range(20):
        done.append(jobs.start(lambda control: {}))
        done[-1].ended.wait()
    assert jobs.find(done[-1].id).state == "done"
    with pytest.raises(NotFound):
        jobs.find(done[0].id)


@pytest.mark.parametrize(("error", "told"), [(InputError("too odd"), "too odd"), (KeyError("x"), FAULT)])
def test_a_job_that_fails_says_why(jobs, error, told):
    def fail(control):
        raise error

    job = jobs.start(fail)
    job.ended.wait()
    assert (job.state, job.error) == ("failed", told)


@pytest.mark.slow
def test_it_answers_during_long_work_and_leaves_nothing_behind(own_server, tmp_path):
    process, address = own_server
    opener = build_opener(ProxyHandler({}))

    def call(path, fields=None):
        body = fields and json.dumps(fields).encode()
        with opener.open(
            Request(f"{address}api/{path}", body, {"Content-Type": "application/json"})
        ) as reply:
            return json.load(reply)

    assert urlsplit(address).hostname == "127.0.0.1"
    job = call("start/check", {"rules": "classic+swap+warp"})
    while job["state"] == "running" and not job["progress"]:
        job = call(f"jobs/{job['id']}")
    assert "Red pops 6" in call("moves", {"rules": "classic"})["moves"]
    assert call(f"jobs/{job['id']}")["state"] == "running"
    process.terminate()
    # Workers share the server's standard error, so it closes only when the last of them has gone.
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert not list(tmp_path.iterdir())


def test_large_requests_and_answers_stay_off_the_disk(monkeypatch):
    made = []

    def create(*arguments, **settings):
        made.append(Adjustments(**settings))
        raise InputError("far enough")

    monkeypatch.setattr(server, "create_server", create)
    with pytest.raises(InputError):
        server.serve("127.0.0.1", 0, print)
    for overflow in (made[0].inbuf_overflow, made[0].outbuf_overflow):
        buffer = OverflowableBuffer(overflow)
        buffer.append(bytes(made[0].max_request_body_size))
        assert not buffer.overflowed


def test_a_port_in_use_is_explained(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = command("serve", "--port", taken.getsockname()[1])
    assert (ran.status, "choose another with --port" in ran.err) == (2, True)
