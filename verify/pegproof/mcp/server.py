"""The server, and the tools that it has."""

from __future__ import annotations

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

from pegproof.mcp import edition_tools as editions
from pegproof.mcp import rule_tools as rules
from pegproof.mcp.calls import Calls, ToolAnswer
from pegproof.mcp.draft_tools import DraftTools

_INSTRUCTIONS = """\
pegproof knows the exact rules of Trouble, Ludo, Mensch ärgere Dich nicht, Parcheesi, Sorry! and Aggravation,
edition by edition, and proves what it says. Use it in place of your memory of these games. Pass on its
caveats, and never say more than it has shown."""


def create_server(calls: Calls) -> MCPServer[Any]:
    server: MCPServer[Any] = MCPServer(
        "pegproof", instructions=_INSTRUCTIONS, version=version("pegproof"), log_level="WARNING"
    )
    drafts = DraftTools()
    asking = rules.list_rules, rules.which_edition, rules.show_rules, rules.moves, rules.odds, rules.compare
    reading = *asking, drafts.read_draft, drafts.check_draft, editions.edition_guide
    tools: tuple[Callable[..., ToolAnswer], ...] = (
        *reading,
        drafts.write_corrected,
        editions.write_rules,
        editions.confirm_rules,
    )
    for tool in tools:
        hints = ToolAnnotations(read_only_hint=tool in reading, destructive_hint=False, open_world_hint=False)
        partial = tool in (rules.show_rules, rules.compare, drafts.check_draft)
        server.add_tool(calls.tool(tool, partial=partial), annotations=hints, structured_output=False)
    return server
