"""What a box calls the things of the game, and how a sentence in Trouble's terms is put into those words."""

from __future__ import annotations

import re
from dataclasses import dataclass

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_TERM = re.compile(
    r"(?P<article>\b[Aa]n? )?\b(?:"
    r"(?P<last>(?:(?P<within>[Oo]n|[Ii]n) )?"
    r"[Tt]he (?:(?:very )?last (?:Finish )?slot(?: of Finish)?|end of Finish))"
    r"|(?P<slots>(?:Finish )?slots?)"
    r"|(?P<place>Home|Start|Finish)(?P<plural>e?s)?"
    r"|(?P<word>(?i:pegs?|pop(?:s|ped|ping)?|roll(?:s|ed|ing)?|bump(?:s|ed|ing)?))"
    r")\b(?!-)"
)
_DETERMINER = re.compile(
    r"(?i)\b(?:each|every|your|its|their|own|the|no|one|a|whose|\w+['’]s) (?:Home, (?:Start and )?)?$"
)
_GOVERNED = re.compile(r"(?i)\b(?:in|into|from|of|to|at|on|for|leaves?|leaving|left) $")
_SENDING = re.compile(r"(?i)\b(?:sends?|sent|sending|go|goes|going|gone|sweeps?|swept|bump\w*)\b")
_ENDINGS = ("", "s", "ed", "ing")


@dataclass(frozen=True)
class Words:
    """A place has `the` where it needs one. `last` is empty unless the last Finish slot has its own name.

    A noun may be followed by its plural, and a verb by its forms in -s, -ed and -ing, if they are irregular.
    """

    peg: tuple[str, ...] = ("peg",)
    home: str = "Home"
    start: str = "Start"
    finish: str = "Finish"
    last: str = ""
    pop: tuple[str, ...] = ("pop", "pops", "popped", "popping")
    bump: tuple[str, ...] = ("bump",)

    def say(self, sentence: str) -> str:
        """One of pegproof's own sentences, in these words. Saying it twice would swap the places again."""
        return sentence if self == TROUBLES_WORDS else _TERM.sub(self._term, sentence)

    def say_claim(self, claim: str) -> str:
        """As `say`. A claim about winning has Finish for the goal; a box may keep that name for the lane."""
        return self.say(
            re.sub(r"\bin(?:to)? Finish(?= wins)", "in the last slot", claim) if self.last else claim
        )

    def _term(self, found: re.Match[str]) -> str:
        before, after = found.string[: found.start()], found.string[found.end() :]
        article = found["article"] or ""
        old = found[0].removeprefix(article)
        if found["word"]:
            new = self._word(old.lower(), after)
        elif found["place"]:
            new = self._place(found["place"], before + article, plural=bool(found["plural"]))
        elif found["last"] and self.last:
            new = self._last(found["within"])
        elif found["last"]:
            new = re.sub(r"(?:Finish )?slot|Finish", lambda part: self.say(part[0]), old)
        else:
            new = self._slots(old, before)
        if new == old:
            return found[0]
        if article:
            return f"{article[0]}{'n' * (new[0].lower() in 'aeiou')} {new}"
        opens = not before.strip() or before.rstrip().endswith((".", "?"))
        return new[0].upper() + new[1:] if opens and old[0].isupper() else new

    def _word(self, word: str, after: str) -> str:
        form = next((n for n, ending in enumerate(_ENDINGS) if n and word.endswith(ending)), 0)
        if word.startswith("peg"):
            return _inflected(self.peg, form)
        if word.startswith("bump"):
            return _inflected(self.bump, form)
        if self.pop == TROUBLES_WORDS.pop:
            return word
        # A sentence about a die is still about a die in a game of cards.
        return _inflected(("roll",) if re.match(r" (?:\w+ )?di(?:c?e)\b", after) else self.pop, form)

    def _place(self, place: str, before: str, *, plural: bool) -> str:
        name = {"Home": self.home, "Start": self.start, "Finish": self.finish}[place]
        if plural:
            return _plural(name.removeprefix("the "))
        if _DETERMINER.search(before):
            return name.removeprefix("the ")
        is_direction = place == "Home" and _SENDING.search(before) and not _GOVERNED.search(before)
        if is_direction and name != place:
            return f"to {name}" if before.endswith("back ") else f"back to {name}"
        return name

    def _last(self, preposition: str | None) -> str:
        if not preposition:
            return self.last
        return f"{'at' if self.last.islower() and ' ' not in self.last else 'in'} {self.last}"

    def _slots(self, old: str, before: str) -> str:
        if self.finish == TROUBLES_WORDS.finish:
            return old
        new = old.replace("Finish", self.finish.removeprefix("the ")).replace("slot", "space")
        # Finish takes in its last slot, which such a box counts apart.
        return f"{new}, counting {self.last}" if self.last and re.search(r"ha(?:s|ve) \w+ $", before) else new


TROUBLES_WORDS = Words()


def _inflected(forms: tuple[str, ...], form: int) -> str:
    if form < len(forms):
        return forms[form]
    return _plural(forms[0]) if form == 1 else forms[0].removesuffix("e") + _ENDINGS[form]


def _plural(name: str) -> str:
    """The noun before any preposition takes the ending: 'spaces outside Start'."""
    head, *rest = re.split(r"(?= (?:outside|of|in|by|before|beside) )", name, maxsplit=1)
    return head + ("es" if head.endswith(("s", "sh", "ch", "x")) else "s") + "".join(rest)
