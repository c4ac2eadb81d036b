"""`pegproof check`."""

from __future__ import annotations

import threading
from dataclasses import replace
from pathlib import Path

import click

from pegproof.checking.check import check
from pegproof.checking.combinations import EACH_BY, check_with_each
from pegproof.checking.results import METHODS, Method
from pegproof.checking.saving import check_lines, save_violations
from pegproof.cli import expecting, options
from pegproof.cli.terminal import EXITS, UNDECIDED, complain
from pegproof.engine.game import load
from pegproof.errors import InputError
from pegproof.report.check import check_json, check_text, combinations_json, combinations_text


@click.command("check")
@options.rules
@click.option(
    "--method", "methods", type=click.Choice(METHODS), multiple=True, help="Only this method; repeatable."
)
@click.option("--scenarios", multiple=True, metavar="PATH", help="Also run this file or folder; repeatable.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each violation as a scenario.",
)
@click.option("--with-each", is_flag=True, help="Check RULES with each built-in variant in turn.")
@click.option("--watch", is_flag=True, help="Check again whenever a file changes.")
@expecting.expect
@expecting.accept
@options.shared(*options.SEARCH, *options.OUTPUT)
def command(
    rules: str,
    methods: tuple[Method, ...],
    scenarios: tuple[str, ...],
    save: Path | None,
    with_each: bool,
    watch: bool,
    expect: Path | None,
    accept: bool,
    shared: options.Shared,
) -> int:
    """Check the invariants of RULES, and that every game can still be won.

    Exits with 1 on a violation, a trap or a failed scenario, and with 3 if anything is undecided.
    """
    if with_each and (set(methods) - {"solver", "winnable"} or scenarios or save or expect):
        raise click.UsageError(
            "--with-each uses only the solver and winnable, and takes no --scenarios, --save or --expect"
        )
    if watch and (save or accept):
        raise click.UsageError("--watch writes no files, so it takes no --save or --accept")
    if shared.html and (watch or with_each):
        raise click.UsageError("--html reports a single check, so it takes no --watch or --with-each")
    shared.check_html()

    def check_once(changed: threading.Event | None = None) -> int:
        record = expecting.Expecting("check", expect, accept)
        with shared.controlled() as control:
            game, control = load(rules), replace(control, cancel=changed)
            report = check(
                game,
                players=shared.players,
                methods=methods or METHODS,
                scenarios=scenarios,
                seed=shared.seed,
                control=control,
            )
        if changed and changed.is_set():
            return UNDECIDED
        checked = report.checked_anything and not report.unfinished
        try:
            saved = save_violations(report, save) if save else []
            judged = record.judge(check_lines(game, report), EXITS[report.status], complete=checked)
        except InputError:
            complain(check_text(report))  # a file that cannot be written must not cost the results
            raise
        shared.report(
            lambda: check_text(report, saved) + judged.text,
            lambda: {**check_json(report), "saved": list(map(str, saved)), **judged.json},
            page_of=report,
        )
        return judged.status

    def check_each(changed: threading.Event | None = None) -> int:
        with shared.controlled() as control:
            report = check_with_each(
                rules,
                players=shared.players,
                methods=methods or EACH_BY,
                seed=shared.seed,
                control=replace(control, cancel=changed),
            )
        if changed and changed.is_set():
            return UNDECIDED
        shared.report(lambda: combinations_text(report), lambda: combinations_json(report))
        return EXITS[report.status]

    run = check_each if with_each else check_once
    if watch:
        from pegproof.cli.watching import watch as keep_watching

        keep_watching(rules, [*scenarios, *([str(expect)] if expect else [])], run)
    return run()
