"""`--reader`, against a stand-in for an OpenAI-compatible server on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import jsonschema
import pytest

import pegproof
from pegproof.errors import InputError

pytest.importorskip("openai")

KEY = "sk-not-a-real-key"
CLAIMS = {"Sechs": "again-on 6", "fünf": "pegs-each 5", "vier": "pegs-each 4"}
TEXT = "Eine Sechs gibt einen Extrawurf.\n\nJeder hat vier Figuren."


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        prompt, shape = request["messages"][0]["content"], request.get("response_format")
        asked = re.findall(r'"id": "(\w{8}-[\w-]+)", "text": "([^"]*)"', prompt)
        self.server.asked.append([text for _, text in asked])
        self.server.seen = self.path, self.headers["Authorization"], request["model"]
        content = {
            "sentences": [{"id": name, **self.answer(text, "`against`" in prompt)} for name, text in asked]
        }
        if shape:
            jsonschema.validate(content, shape["json_schema"]["schema"])
        status, body = self.server.refuse(prompt, shape) or self.server.respond(json.dumps(content))
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else json.dumps(body).encode())

    def answer(self, text, compares):
        answer = {"claims": [key for word, key in CLAIMS.items() if word in text], "also": "", "rest": ""}
        if compares:
            answer |= {"against": "", "why": "", "was": "", "write": "", "then": []}
        if compares and "fünf" in text:
            answer |= {
                "against": "board.pegs",
                "write": text.replace("fünf", "vier"),
                "then": ["pegs-each 4"],
            }
        return answer

    def log_message(self, *_):
        pass


def completion(content, ended="stop", tokens=20_000, **message):
    choice = {"finish_reason": ended, "message": {"role": "assistant", "content": content, **message}}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": tokens}}


def numbered(count):
    return "\n\n".join(f"Eine Sechs, Nummer {n}." for n in range(count))


@pytest.fixture
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as made:
        made.asked, made.respond, made.handle_error = [], completion, lambda *_: None
        made.refuse, made.pauses = lambda prompt, shape: None, []
        monkeypatch.setattr(
            "pegproof.readers.assistant.endpoint.time", SimpleNamespace(sleep=made.pauses.append)
        )
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{made.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        yield made
        made.shutdown()


@pytest.mark.slow
def test_a_model_reads_and_words_a_correction(command, server, tmp_path):
    draft = tmp_path / "text.md"
    draft.write_text(TEXT.replace("vier", "fünf"), encoding="utf-8")
    ran = command("sheet", draft, "--rules", "classic", "--reader", "tiny", "--json")
    assert [(each["verdict"], each["replacement"]) for each in ran.json["sentences"]] == [
        ("supported", None),
        ("contradicted", "Jeder hat vier Figuren."),
    ]
    assert (ran.status, ran.json["reader"]) == (1, "the language model tiny at 127.0.0.1")
    assert server.seen == ("/v1/chat/completions", f"Bearer {KEY}", "tiny")
    assert len(server.asked) == 1


def test_accepting_a_correction_needs_no_further_request(check, server):
    text, reader = "Jeder hat {} Figuren. Eine Sechs gibt einen Extrawurf.", pegproof.ModelReader("a")
    assert check(text.format("fünf"), reader=reader).wrong[0].replacement == "Jeder hat vier Figuren."
    assert (check(text.format("vier"), reader=reader).status, len(server.asked)) == ("holds", 1)


def test_a_rate_limit_is_waited_out(check, server):
    limited = 429, [{"error": {"code": 429, "message": "Quota used up."}}]
    server.refuse = lambda prompt, shape: sum(server.pauses) < 20 and limited
    report = check(numbered(30), reader=pegproof.ModelReader("a"), control=pegproof.Control(jobs=1))
    assert (report.count("supported"), server.pauses) == (30, [5, 15])


def test_an_account_with_no_credit_is_not_waited_for(check, server):
    server.respond = lambda text: (429, {"error": {"code": "insufficient_quota", "message": "No credit."}})
    assert "No credit" in check(TEXT, reader=pegproof.ModelReader("a")).unread[0].failure
    assert server.pauses == []


def test_a_filtered_batch_costs_only_its_own_sentences(check, server):
    filtered = 400, {"error": {"message": "Filtered.", "code": "content_filter"}}
    server.refuse = lambda prompt, shape: "Nummer 3." in prompt and filtered
    report = check(numbered(60), reader=pegproof.ModelReader("a"), control=pegproof.Control(jobs=1))
    assert [found.failure for found in report.sentences] == ["the server answered 400: Filtered"] * 25 + [
        ""
    ] * 35


def test_a_server_without_structured_output_is_asked_without_it(check, server):
    server.refuse = lambda prompt, shape: shape and (400, {"error": {"message": "No such response_format."}})
    report = check(numbered(30), reader=pegproof.ModelReader("a"), control=pegproof.Control(jobs=1))
    assert (report.count("supported"), list(map(len, server.asked))) == (30, [25, 25, 5])


def test_nothing_is_sent_unless_it_is_asked_for(check, server):
    check("A six gives another pop.")
    pegproof.PastedReader().prompt(pegproof.parse_document(TEXT.encode(), "text.md"))
    assert server.asked == []


@pytest.mark.slow
def test_a_second_draft_asks_only_about_what_changed(check, server):
    for text, model, afresh in (
        (TEXT, "a", False),
        (f"Neu.\n\n{TEXT}", "a", False),
        (TEXT, "b", False),
        (TEXT, "a", True),
    ):
        assert check(text, reader=pegproof.ModelReader(model, afresh=afresh)).count("supported") == 2
    assert [len(each) for each in server.asked] == [2, 1, 2, 2]


@pytest.mark.slow
def test_a_long_text_goes_in_batches(check, server):
    report = check(" ".join(f"Eine Sechs, Nummer {n}." for n in range(60)), reader=pegproof.ModelReader("a"))
    assert (report.count("supported"), sorted(map(len, server.asked))) == (60, [10, 25, 25])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("respond", "read", "cause"),
    [
        (lambda text: completion(text[:-10], "length"), 1, "the reply was cut off"),
        (lambda text: completion(text.replace("pegs-each", "hats-each")), 1, "there is no claim 'hats-each'"),
        (lambda text: completion(None), 0, "no answer for it"),
        (lambda text: (429, {"error": {"message": "Slow down."}}), 0, "the server answered 429: Slow down"),
        (lambda text: (401, {"error": {"message": f"Bad key {KEY}"}}), 0, "401: Bad key [the key]"),
        (lambda text: completion(text, tokens=2050), 0, "read only 2,050 tokens of the request"),
        (lambda text: completion(None, refusal="I cannot."), 0, "the model refused: I cannot"),
        (lambda text: completion(None, "content_filter"), 0, "content filter"),
        (lambda text: (200, {"error": {"code": 502, "message": "No provider"}}), 0, "502: No provider"),
        (lambda text: (200, "<html>"), 0, "no chat completion"),
        (lambda text: (200, {"choices": []}), 0, "no chat completion"),
    ],
)
def test_a_failure_never_passes_and_is_not_kept(check, server, respond, read, cause):
    server.respond = respond
    report = check(TEXT, reader=pegproof.ModelReader("a"))
    assert (report.status, report.count("supported")) == ("undecided", read)
    assert cause in report.unread[-1].failure
    server.respond = completion
    assert check(TEXT, reader=pegproof.ModelReader("a")).status == "holds"
    assert len(server.asked[-1]) == 2 - read


def test_a_server_that_refuses_is_not_asked_about_the_rest(check, server):
    server.respond = lambda text: (404, {})
    text, control = " ".join(f"Satz Nummer {n}, ja." for n in range(60)), pegproof.Control(jobs=1)
    report = check(text, reader=pegproof.ModelReader("a"), control=control)
    assert (len(server.asked), {each.failure for each in report.sentences}) == (
        1,
        {"the server answered 404"},
    )


def test_a_silent_server_is_not_waited_for(check, server):
    release = threading.Event()
    server.respond = lambda text: release.wait(60) and completion(text)
    reader = pegproof.ModelReader("a")
    report = check(TEXT, reader=reader, control=pegproof.Control(timeout=0.3))
    release.set()
    assert (report.status, report.unread[0].failure) == (
        "undecided",
        "no reply had come (timed out after 0.3 s)",
    )


def test_without_a_server_or_a_key_it_says_what_to_set(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with pytest.raises(InputError, match="set OPENAI_API_KEY, or OPENAI_BASE_URL"):
        pegproof.ModelReader("a")
    with pytest.raises(InputError, match="must begin with http"):
        pegproof.ModelReader("a", base_url="127.0.0.1:1")
