"""`pegproof publish`."""

from __future__ import annotations

from pathlib import Path

import click

from pegproof import files
from pegproof.cli import options
from pegproof.cli.terminal import HOLDS, UNDECIDED, complain, emit
from pegproof.errors import InputError, Location
from pegproof.publishing.publish import FORMATS, publish


@click.command("publish")
@options.rules
@click.option(
    "--to", type=click.Path(path_type=Path), required=True, metavar="FILE", help="A .html, .md or .docx file."
)
@click.option("--card", is_flag=True, help="One page for quick reference.")
@options.shared(options.timeout, options.force)
def command(rules: str, to: Path, card: bool, shared: options.Shared) -> int:
    """Write RULES as a sheet that a player can learn from, in the box's words and with diagrams."""
    form = to.suffix.lower().removeprefix(".")
    if form not in FORMATS:
        raise InputError("end the name in .html, .md or .docx", Location(str(to)))
    files.check_output(to, shared.force)
    with shared.controlled() as control:
        made = publish(rules, form, card=card, control=control)
    files.write_file(to, made.data, overwrite=shared.force)
    emit(f"Wrote {to}.")
    for sentence in made.undecided:
        complain(f"Left out, since it could not be decided for these rules: {sentence}")
    return UNDECIDED if made.undecided else HOLDS
