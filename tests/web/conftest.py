import contextlib
import os
import re
import shutil
import subprocess
import sys

import pytest

from pegproof.web.jobs import Jobs
from pegproof.web.server import create_app

PATIENCE_MS = int(os.environ.get("PEGPROOF_PATIENCE_MS", 180_000))
DRAFT = """# How to play

Our family loves this game. Each player has five pegs.

- If you roll a 6, you pop again.
- Two of your own pegs can share a space.
- If you land on a Double Trouble space, pop again.
"""


@pytest.fixture
def draft():
    """A sheet with three mistakes under classic."""
    return DRAFT


@pytest.fixture
def jobs():
    made = Jobs()
    yield made
    made.close()


@pytest.fixture
def client(jobs):
    return create_app(jobs).test_client()


@pytest.fixture
def ask(client):
    """Posts a request and returns its answer, waiting for the result of long work."""

    def post(path, status=200, **fields):
        response = client.post(f"/api/{path}", json=fields)
        assert response.status_code == status, response.json
        answer = response.json
        while answer.get("state") == "running":
            answer = client.get(f"/api/jobs/{answer['id']}").json
        assert answer.get("state", "done") == "done", answer
        return answer.get("result", answer)

    return post


@contextlib.contextmanager
def _serving(folder, **streams):
    arguments = [sys.executable, "-m", "pegproof", "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True, **streams) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.fixture
def own_server(tmp_path):
    with _serving(tmp_path, stderr=subprocess.PIPE) as running:
        yield running


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with _serving(tmp_path_factory.mktemp("served")) as (_, url):
        yield url


@pytest.fixture(scope="module")
def chromium(launching):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launching)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def launching(program):
    """Left to itself, Chromium looks up its maker's services."""
    local_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return {"executable_path": program, "timeout": PATIENCE_MS, "args": [local_only]}


@pytest.fixture(scope="session")
def program():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        stop = pytest.fail if os.environ.get("PEGPROOF_REQUIRE_ALL") else pytest.skip
        stop("the browser tests need Chromium on PATH (on Debian: apt-get install chromium)")
    return program


@pytest.fixture
def tab(chromium):
    """A blank tab. The test fails if a script throws, or the page breaks its own security policy."""
    context = chromium.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE_MS)
    page, trouble = context.new_page(), []
    page.on("pageerror", lambda event: trouble.append(event))
    page.on("console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text))
    yield page
    context.close()
    assert not trouble


@pytest.fixture
def page(tab, address):
    """The editors' page, ready for use. The test fails if it fetches anything from elsewhere."""
    fetched = []
    tab.on("request", lambda request: fetched.append(request.url))
    tab.goto(address)
    tab.get_by_label("Your draft").wait_for()
    yield tab
    assert not [url for url in fetched if not url.removeprefix("blob:").startswith(address)]


@pytest.fixture
def assert_accessible():
    """No finding of axe-core that is serious or worse, and no sideways scrolling, on a desk or a phone."""
    from axe_playwright_python.sync_playwright import Axe

    def look(page):
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        violations = Axe().run(page).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert not [(each["id"], [node["html"][:200] for node in each["nodes"]]) for each in serious]

    return look
