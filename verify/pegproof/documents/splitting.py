"""Where one sentence ends and the next begins, and what is no sentence at all."""

from __future__ import annotations

import re

_STOP = re.compile(r"(?<![.!?])([.!?]++)[\"')\]»]*+(?:\[\d{1,3}\])*+( |(?=[A-Z][a-z]{1,20} ))")
# With its apostrophe, so that the end of "don't" or "Ann's" is not taken for an initial.
_LAST_WORD = re.compile(r"(?:\w+')?[\w.]*\Z")
_NEXT_WORD = re.compile(r"[\"'(\[«]{0,3}(\w{0,20})")
_LEADS_ON = re.compile(r"e\.g|i\.e|eg|ie|vs?|cf|viz|approx|incl|excl|esp|mrs?|ms|dr|prof|st", re.I)
_BEFORE_NUMBER = re.compile(r"nos?|nr|figs?|pp?|ca?|vol|ref|art|sec|ch|jan|feb|aug|sept?|oct|nov|dec", re.I)
_MAY_END = re.compile(r"etc|inc|ltd|co|corp|bros|jr|mins?|max|yrs?|pcs|ed|(?:[a-z]\.)*[a-z]", re.I)
_OPENER = re.compile(
    r"A|After|All|An|And|Any|As|At|Before|But|Do|During|Each|Every|For|From|He|If|In|It|Move|Near|No|Now|On|"
    r"Once|Only|Pegs|Play|Players|Pop|Press|Roll|She|So|That|The|Then|There|These|They|This|To|Unless|Until|"
    r"We|When|While|With|Without|You|Your"
)
_FINISHED = re.compile(r"[.!?][\"')\]»]{0,3}\Z")
_TOPIC = re.compile(r"(?:how|what|when|where|which|who|why|if|is|are|can|do|does|step|rule|part)\b", re.I)
_CLAUSE = re.compile(
    r"^(?:You|Each|Every|Only|Never|Always|Don't|There)\b \w+ \w"
    r"|^(?!\w+ing\b)(?:(?!\b(?:that|you|we|they|people|families)\b).)+"
    r" (?:is|are|has|have|must|may|can|cannot|needs?|\w+n't) \w"
    r"|^(?:Roll|Pop|Throw|Need) an? \w+ to \w"
)
_TITLE_WORDS = 8
_LEAD_IN_WORDS = 5


def is_finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-4:]))


def opens_sentence(text: str) -> bool:
    """Whether the first word is one that has a capital only at the start of a sentence."""
    return bool(_OPENER.fullmatch(text[:20].partition(" ")[0]))


def is_title(text: str) -> bool:
    """Whether text has the shape of a heading. "Players: 2 to 4" has not: it states something."""
    if text.count(" ") >= (_LEAD_IN_WORDS if text.endswith(":") else _TITLE_WORDS) or text[:1].islower():
        return False
    if is_finished(text) or text.endswith((",", ";")) or re.search(r": \d", text):
        return False
    return len(split(text)) == 1


def is_statement(text: str) -> bool:
    """Whether a short line is plainly a whole clause that lacks only its full stop."""
    return bool(_CLAUSE.match(text)) and not _TOPIC.match(text) and not text.endswith(":")


def split(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence in a paragraph whose spaces are single."""
    spans, start = [], 0
    for stop in _STOP.finditer(text):
        if _ends_sentence(text, start, stop):
            spans.append((start, stop.start(2)))
            start = stop.end()
    return [*spans, (start, len(text))] if start < len(text) else spans


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    before = _LAST_WORD.search(text, max(start, stop.start() - 12), stop.start())
    after = _NEXT_WORD.match(text, stop.end())
    word, following = before[0] if before else "", after[1] if after else ""
    if not stop[2] and not (_OPENER.fullmatch(following) and word):
        return False
    if stop[0] == "? ":
        return True
    if stop[1] != "." or stop.end(1) < stop.start(2):
        # 'Shout "Trouble!" and move on' and 'Sorry! is a cousin' each go on in lower case.
        return not following[:1].islower()
    if _LEADS_ON.fullmatch(word):
        return False
    if _BEFORE_NUMBER.fullmatch(word) and any(character.isdigit() for character in following):
        # "No. 6 is the only way out." answers a question; "No. 4658" names a product.
        return word == "No" and stop.start() - 2 == start and len(following) == 1
    if _MAY_END.fullmatch(word):
        # In these games an X is the mark on a space, and not an initial.
        return following[:1].isupper() if word in ("etc", "X") else bool(_OPENER.fullmatch(following))
    return True
