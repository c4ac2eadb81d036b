"""Listening, and leaving nothing running afterwards."""

from __future__ import annotations

import errno
import ipaddress
import logging
import socket
import sys
from collections.abc import Callable

from waitress.server import create_server

from pegproof import files, limits
from pegproof.errors import InputError
from pegproof.readers.protocol import Reader
from pegproof.web.app import create_app
from pegproof.web.jobs import Jobs

_THREADS = 12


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
        server = create_server(
            create_app(jobs, host, model),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * limits.REQUEST_BYTES,
            # Past these sizes waitress would put a request or an answer in a temporary file.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
            ident="pegproof",
        )
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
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
