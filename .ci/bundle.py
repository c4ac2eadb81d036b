"""Write an .mcpb bundle, which an assistant such as Claude Desktop installs when it is opened.

    python .ci/bundle.py [FILE]

It holds the source. The assistant has uv install that, with a Python and the packages for its own system.
"""

import json
import sys
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONTENTS = ("pyproject.toml", "README.md", "docs/language.md", "verify/**/*", "rules/**/*", "scenarios/**/*")


def manifest() -> dict[str, object]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    command = ["run", "--directory", "${__dirname}", "--extra", "mcp", "pegproof", "mcp"]
    return {
        "manifest_version": "0.4",
        **{key: project[key] for key in ("name", "version", "description")},
        "author": {"name": project["name"]},
        "server": {
            "type": "uv",
            "entry_point": "verify/pegproof/__main__.py",
            "mcp_config": {"command": "uv", "args": command},
        },
        "tools_generated": True,
        "compatibility": {"runtimes": {"python": project["requires-python"]}},
    }


def main(target: Path = ROOT / "dist" / "pegproof.mcpb") -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr("manifest.json", json.dumps(manifest(), indent=2))
        for path in sorted(path for pattern in CONTENTS for path in ROOT.glob(pattern)):
            if path.is_file() and "__pycache__" not in path.parts:
                bundle.write(path, path.relative_to(ROOT))
    print(f"Wrote {target}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
