"""Install pegproof as users do, from a wheel and from a git URL, and use it away from the checkout."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ASSISTANT = """
import anyio, mcp, sys

async def ask():
    async with mcp.Client(mcp.StdioServerParameters(command=sys.argv[1], args=["mcp"])) as client:
        answer = await client.call_tool("edition_guide", {"name": "mine"})
        assert "Keys of a file" in answer.content[0].text, answer

anyio.run(ask)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "build", "--outdir", scratch / "dist", ROOT)
        wheel = next((scratch / "dist").glob("*.whl"))
        sources = {"wheel": wheel, "git": f"git+{ROOT.as_uri()}"}
        for label, source in sources.items():
            home = scratch / f"{label} é"
            venv.create(home)
            programs = home / ("Scripts" if os.name == "nt" else "bin")
            install = (
                sys.executable,
                "-m",
                "pip",
                "--python",
                programs / "python",
                "install",
                "--no-compile",
            )
            run(*install, source)
            (home / "work").mkdir()
            use(programs / "pegproof", home / "work")
            run(*install, "pegproof[mcp]")  # it is there already, so this adds only the extra
            run(programs / "python", "-c", ASSISTANT, programs / "pegproof", cwd=home / "work")
            print(f"installed from {label}: check, sheet, serve and mcp work")


def use(pegproof: Path, folder: Path) -> None:
    report = json.loads(run(pegproof, "check", "classic", "--json", cwd=folder))
    assert {each["verdict"] for each in report["invariants"]} == {"proved"} and report["scenarios"]
    (folder / "draft.md").write_text("A 6 gives another pop.\n", encoding="utf-8")
    report = json.loads(run(pegproof, "sheet", "draft.md", "--rules", "classic", "--json", cwd=folder))
    assert [each["verdict"] for each in report["sentences"]] == ["supported"]
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with subprocess.Popen([pegproof, "serve", "--port", str(port)], cwd=folder) as server:
        try:
            assert "pegproof" in page(f"http://127.0.0.1:{port}/")
        finally:
            server.terminate()
    assert [path.name for path in folder.iterdir()] == ["draft.md"]


def page(address: str) -> str:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(150):
        try:
            with direct.open(address, timeout=10) as reply:
                return reply.read().decode()
        except OSError:
            time.sleep(0.2)
    raise SystemExit("the server never answered")


def run(*command: object, cwd: Path | None = None) -> str:
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise SystemExit(f"{command} exited with {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


if __name__ == "__main__":
    main()
