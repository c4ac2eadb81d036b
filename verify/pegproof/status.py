"""What a whole report comes to. The command line turns it into an exit status."""

from typing import Literal, TypeAlias

Status: TypeAlias = Literal["holds", "finding", "undecided"]
