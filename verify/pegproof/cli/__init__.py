"""The command line. A command's module is loaded only when it is used."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

import click

from pegproof.cli.terminal import BAD_INPUT, FAULT, HOLDS, INTERRUPTED, complain
from pegproof.errors import InputError, InternalError, suggestion

# Most of what a command allocates is modules and rules, which stay, so frequent collections find nothing.
_COLLECT_EVERY = 400_000
# Name: (module:function, one line for --help). The line stands here so that --help imports no command.
COMMANDS = {
    "list": ("light:list_command", "List the editions, variants and mix-ups."),
    "show": ("light:show_command", "Write out a rule set, with its sources."),
    "moves": ("light:moves_command", "Show what a roll allows, and which rule stops the other pegs."),
    "check": ("check:command", "Check the invariants, by scenarios, property tests and the solver."),
    "test": ("light:test_command", "Run scenarios."),
    "diff": ("diff:command", "Show exactly where two rule sets differ."),
    "mutate": ("mutate:command", "See whether scenarios and invariants would notice a slip in a rule."),
    "new": ("new:new_command", "Start a variant or an edition, or have one written from its printed sheet."),
    "confirm": ("new:confirm_command", "Compare an edition that a model wrote with your box."),
    "schema": ("light:schema_command", "Print the JSON Schema of rule files or scenario files."),
    "sheet": ("sheet:command", "Check a rule sheet's prose against an edition."),
    "publish": ("publish:command", "Write a rule sheet for players, as HTML, Markdown or Word."),
    "serve": ("serve:command", "Open the editors' web page."),
    "mcp": ("mcp:command", "Work inside an assistant, as a Model Context Protocol server."),
    "conform": ("conform:command", "Test your own engine against a rule set."),
    "simulate": ("simulate:command", "Play many games, to see how long and how fair they are."),
    "odds": ("odds:command", "Give the exact chance of winning, or of an event."),
    "export": ("export:command", "Write proof obligations or test vectors for other tools."),
}
# The commands that are waited for most, and what their first worker will need.
_EARLY = {
    "check": "pegproof.checking.by_solver",
    "sheet": "pegproof.claims.judge",
    "conform": "pegproof.conformance.planning",
    "simulate": "pegproof.engine.bulk.player",
    "odds": "pegproof.probability.solving",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"unknown command {cmd_name!r}{suggestion(cmd_name, COMMANDS)}")
        command: click.Command = resolve_name(f"pegproof.cli.{COMMANDS[cmd_name][0]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="pegproof")
def pegproof() -> None:
    """Prove, compare and check the rules of Trouble and other peg race games.

    RULES is an edition and any variants, joined with +. Each part is a built-in id or the path of a
    YAML file: classic, classic+warp, classic+my-rule.yaml.
    """


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and return its exit status. A command returns its own."""
    try:
        with pegproof.make_context("pegproof", list(arguments)) as context:
            return pegproof.invoke(context) or HOLDS
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except (KeyboardInterrupt, click.Abort):
        complain("interrupted; nothing was decided")
        return INTERRUPTED
    except OSError as error:
        # A full disk or a closed pipe. Without this, Python would fail again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        return BAD_INPUT
    except Exception as error:
        import traceback

        detail = str(error) if isinstance(error, InternalError) else traceback.format_exc()
        complain(f"This is a fault in pegproof, not in your rules; please report it.\n{detail}")
        return FAULT


def _hang_up(number: int, _: object) -> NoReturn:
    """A terminal that closes may send this twice, and the second must not cut the tidying short."""
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> NoReturn:
    gc.set_threshold(_COLLECT_EVERY)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, _hang_up)
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Files and pipes get UTF-8 on every system; a terminal keeps its own encoding.
            reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if module := _EARLY.get("".join(sys.argv[1:2])):
        from pegproof.workers import start_early

        start_early(module)
    status = run(sys.argv[1:])
    gc.freeze()  # or Python would spend a tenth of a short command's time collecting on the way out
    sys.exit(status)
