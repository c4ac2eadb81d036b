"""The page's server: its addresses, the guard that keeps other web sites out, and listening."""

from __future__ import annotations

import errno
import ipaddress
import logging
import mimetypes
import socket
import sys
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request, send_from_directory
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from pegproof import files, limits
from pegproof.errors import InputError
from pegproof.language.marks import marks_file
from pegproof.readers.protocol import Reader
from pegproof.report.html.page import ASSETS
from pegproof.web import (
    chances,
    choosing,
    composing,
    describing,
    drafts,
    editions,
    keeping,
    positions,
    printed,
    site,
)
from pegproof.web.jobs import FAULT, Job, Jobs, Result, Work
from pegproof.web.messages import Asked, render

_THREADS = 12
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
    "drafts-among": site.drafts_among,
    "parts": composing.parts,
    "read-as": composing.read_as,
    "choices": choosing.choices,
    "fitting": choosing.fitting,
    "which": choosing.identified,
    "sketch": describing.sketched,
    "describe": describing.described,
    "edition-request": printed.requested,
    "shared": keeping.shared,
    "keep": keeping.kept,
    "moves": positions.explored,
}
_WORK: dict[str, Callable[[Asked], Work]] = {
    "sheet": drafts.checking,
    "fix": drafts.fixing,
    "site": site.checking,
    "odds": chances.weighing,
    "transcribe": printed.transcribing,
    "compare": printed.comparing,
    "show": editions.showing,
    "publish": editions.publishing,
    "check": editions.checking,
    "diff": editions.comparing,
}
_WATCH_SECONDS = 0.3
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def serve(
    host: str,
    port: int,
    ready: Callable[[str, bool], None],
    cores: int | None = None,
    model: Reader | None = None,
) -> None:
    """Answer until interrupted. `ready` is told the address, and whether it is this machine's alone."""
    jobs = Jobs(cores)
    # A busy moment is no news to the person who started it.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        server = create_server(
            create_app(jobs, host, model, shares=address.is_loopback),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * limits.REQUEST_BYTES,
            # Past these sizes waitress would put a request or an answer in a temporary file.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
            ident="pegproof",
        )
        name = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        try:
            ready(f"http://{name}:{port}/", address.is_loopback)
            server.run()
        finally:
            jobs.close()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use, perhaps by pegproof itself; choose another with --port"
            ) from None
        cause = files.reason(error).partition(" (while")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None


def create_app(
    jobs: Jobs, host: str = "127.0.0.1", model: Reader | None = None, *, shares: bool = False
) -> Flask:
    """One that `shares` reads and keeps the rule files that the command knows too."""
    # Windows may have scripts registered as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_BYTES
    _guard(app, host)
    _explain_errors(app)

    @app.get("/")
    def index() -> str:
        return render("index.html", largest_upload=limits.DOCUMENT_BYTES + 1, model=model, marks=marks_file())

    @app.get(f"/assets/<{_one_of(path.name for path in ASSETS.iterdir())}:name>")
    def asset(name: str) -> Response:
        return send_from_directory(ASSETS, name)

    @app.post(f"/api/open/<{_one_of(_UPLOADS)}:kind>")
    def upload(kind: str) -> Result:
        return _UPLOADS[kind](request.get_data(), request.args.get("name", ""))

    @app.post(f"/api/<{_one_of(_ANSWERS)}:question>")
    def answer(question: str) -> Result:
        return _ANSWERS[question](_asked(model, shares))

    @app.post(f"/api/start/<{_one_of(_WORK)}:kind>")
    def start(kind: str) -> Result:
        return _watched(jobs.start(_WORK[kind](_asked(model, shares))))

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


def _asked(model: Reader | None, shares: bool) -> Asked:
    try:
        fields = request.get_json()
    except RecursionError:
        fields = None
    if not isinstance(fields, dict):
        abort(400, "The request must be a JSON object.")
    return Asked(fields, model, shares)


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


def _guard(app: Flask, host: str) -> None:
    """Other sites may neither read the page under a name of their own, nor post to it."""

    @app.before_request
    def refuse_strangers() -> None:
        named = request.headers.get("Host", "")
        if not _is_ours(named, host):
            abort(403, "This page does not answer to that name. Open the address that pegproof printed.")
        if request.headers.get("Origin", f"http://{named}") != f"http://{named}":
            abort(403, "This page takes no requests from other web sites.")

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _is_ours(named: str, host: str) -> bool:
    try:
        name = urlsplit(f"//{named}").hostname or ""
    except ValueError:
        return False
    if name in (*_LOOPBACK_NAMES, host.lower()):
        return True
    # Another site can point a name of its own at this machine, but it cannot do that with an address.
    try:
        return ipaddress.ip_address(host).is_unspecified and bool(ipaddress.ip_address(name))
    except ValueError:
        return False
