"""The page's addresses, and the function that answers at each."""

from __future__ import annotations

import mimetypes
from collections.abc import Callable, Iterable

from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

from pegproof import limits
from pegproof.errors import InputError
from pegproof.readers.protocol import Reader
from pegproof.report.html.page import ASSETS
from pegproof.web import choosing, drafts, editions, positions
from pegproof.web.asked import Asked
from pegproof.web.guard import guard
from pegproof.web.jobs import FAULT, Job, Jobs, Result, Work
from pegproof.web.rendering import render

_UPLOADS: dict[str, Callable[[bytes, str], Result]] = {
    "draft": drafts.opened,
    "decisions": drafts.opened_decisions,
    "rules": editions.opened,
}
_ANSWERS: dict[str, Callable[[Asked], Result]] = {
    "rewrite": drafts.rewritten,
    "extend": drafts.extended,
    "decide": drafts.decided,
    "prompt": drafts.prompt,
    "reply": drafts.replied,
    "claims": lambda _: drafts.claims(),
    "choices": choosing.choices,
    "fitting": choosing.fitting,
    "describe": editions.described,
    "show": editions.shown,
    "moves": positions.explored,
}
_WORK: dict[str, Callable[[Asked], Work]] = {
    "sheet": drafts.checking,
    "fix": drafts.fixing,
    "show": editions.showing,
    "check": editions.checking,
    "diff": editions.comparing,
}
_WATCH_SECONDS = 0.3


def create_app(jobs: Jobs, host: str = "127.0.0.1", model: Reader | None = None) -> Flask:
    # Windows may have scripts registered as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_BYTES
    guard(app, host)
    _explain_errors(app)

    @app.get("/")
    def index() -> str:
        return render("index.html", largest_upload=limits.DOCUMENT_BYTES + 1, model=model)

    @app.get(f"/assets/<{_one_of(path.name for path in ASSETS.iterdir())}:name>")
    def asset(name: str) -> Response:
        return send_from_directory(ASSETS, name)

    @app.post(f"/api/open/<{_one_of(_UPLOADS)}:kind>")
    def upload(kind: str) -> Result:
        return _UPLOADS[kind](request.get_data(), request.args.get("name", ""))

    @app.post(f"/api/<{_one_of(_ANSWERS)}:question>")
    def answer(question: str) -> Result:
        return _ANSWERS[question](_asked(model))

    @app.post(f"/api/start/<{_one_of(_WORK)}:kind>")
    def start(kind: str) -> Result:
        return _watched(jobs.start(_WORK[kind](_asked(model))))

    @app.get("/api/jobs/<job_id>")
    def watch(job_id: str) -> Result:
        return _watched(jobs.find(job_id))

    @app.delete("/api/jobs/<job_id>")
    def cancel(job_id: str) -> Result:
        job = jobs.find(job_id)
        job.cancel.set()
        return _watched(job)

    return app


def _one_of(names: Iterable[str]) -> str:
    return f"any({', '.join(map(repr, names))})"


def _asked(model: Reader | None) -> Asked:
    try:
        fields = request.get_json()
    except RecursionError:
        fields = None
    if not isinstance(fields, dict):
        abort(400, "The request must be a JSON object.")
    return Asked(fields, model)


def _watched(job: Job) -> Result:
    """Waits a moment, so that quick work is answered at once and slow work is not asked after in a spin."""
    job.ended.wait(_WATCH_SECONDS)
    return {
        "id": job.id,
        "state": job.state,
        "progress": job.progress,
        "result": job.result,
        "error": job.error,
    }


def _explain_errors(app: Flask) -> None:
    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> tuple[Result, int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> tuple[Result, int]:
        own = {413: f"The request is larger than the limit of {limits.REQUEST_BYTES:,} bytes.", 500: FAULT}
        return {"error": own.get(error.code or 500, error.description)}, error.code or 500
