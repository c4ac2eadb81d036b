"""rules/marks.yaml: what a marked space can do, as pieces of a rule file and as sheets put it."""

from __future__ import annotations

from functools import cache
from typing import Any

import yaml

from pegproof import files


@cache
def marks_file() -> dict[str, Any]:
    """Its pieces have blanks in them, so they are checked only once they stand in a rule file."""
    found: dict[str, Any] = yaml.safe_load((files.data_folder("rules") / "marks.yaml").read_text("utf-8"))
    return found
