"""`pegproof export`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from pegproof import files
from pegproof.cli import options
from pegproof.cli.terminal import HOLDS, UNDECIDED, complain
from pegproof.engine.game import load
from pegproof.exporting.obligations import Obligations, export_obligations
from pegproof.exporting.vectors import export_vectors
from pegproof.report.heading import caveat_lines
from pegproof.report.style import counted, listed

_PATH = click.Path(path_type=Path)


@click.command("export")
@options.rules
@click.option(
    "--format",
    "form",
    type=click.Choice(["smt2", "vectors"]),
    required=True,
    help="Proof obligations as SMT-LIB 2, or test cases as JSON Lines.",
)
@click.option("-o", "--output", type=_PATH, metavar="FILE", help="Write here instead of to standard output.")
@click.option("--folder", type=_PATH, metavar="DIR", help="With smt2, write one file for each obligation.")
@options.shared(*options.SEARCH, options.force)
def command(rules: str, form: str, output: Path | None, folder: Path | None, shared: options.Shared) -> int:
    """Write RULES for other tools: what another solver must confirm, or what your own tests can replay."""
    if folder and (output or form != "smt2"):
        raise click.UsageError("--folder is for --format smt2, and takes the place of --output")
    if output:
        files.check_output(output, shared.force)
    game = load(rules)
    try:
        with shared.controlled() as control:
            if form == "vectors":
                vectors = export_vectors(game, players=shared.players, seed=shared.seed, control=control)
                text = "".join(json.dumps(vector.json()) + "\n" for vector in vectors)
                summary = counted(len(vectors), "vector")
            else:
                proof = export_obligations(game, players=shared.players, control=control)
                text, summary = proof.script(), _summary(proof)
    except TimeoutError as stopped:
        complain(f"{stopped}; nothing was exported")
        return UNDECIDED
    if folder:
        proof.write_files(folder, overwrite=shared.force)
    elif output:
        files.write_file(output, text, overwrite=shared.force)
    else:
        click.echo(text, nl=False)
    complain("\n".join([*caveat_lines(game.rules), f"{game.name}: {summary}"]))
    return HOLDS


def _summary(proof: Obligations) -> str:
    parts = [counted(len(proof.obligations), "obligation")]
    for status in ("sat", "unknown"):
        if subjects := [
            obligation.subject for obligation in proof.obligations if obligation.status == status
        ]:
            parts.append(f"{status} for {listed(subjects)}")
    return "; ".join(parts) if parts[1:] else f"{parts[0]}, all unsat"
