"""What a correction would lose: a true claim, a link, a remark, or what another sentence leans on.

No reader reports remarks, since they say nothing of the rules. So the test is by words: a correction may drop
only those that rules are made of. "Play passes to the right" may go, but not "…as Grandma taught us".
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from pegproof.claims.catalogue import ClaimCatalogue, load_catalogue
from pegproof.claims.claim import Assertion
from pegproof.claims.reading import WRONG, Judgement
from pegproof.documents import Sentence
from pegproof.documents.splitting import split
from pegproof.documents.writing.edits import moves_pinned
from pegproof.model.words import NUMBER_WORDS
from pegproof.readers.protocol import ReadSentence
from pegproof.sheet.results import CheckedSentence

# Besides these, every word in the catalogue's own sentences is a word of rules.
_RULE_WORDS = """
    additional advance allowed also anticlockwise anything aren't around backward being bonus both bubble
    can't counterclockwise doesn't dome don't earn earns either entering everybody exactly forfeit forward
    getting has hop isn't it's jump jumping knock knocked knocking leave leaving let lets lose loses man men
    moved needed new nobody number numbers ones over overtake past per permitted person protected put re
    reach receive receives required reroll return returns rival rolled sent shall skip skipped them then
    there's they third thrice twice twos until whenever whoever will won't yes you'll you're
"""
# "One" and "two" are as often mere grammar: "one of your pegs", "between two pegs".
_NUMBERS = {
    word + plural: number
    for number, word in enumerate(NUMBER_WORDS)
    for plural in ("", "s", "es")
    if number not in (1, 2)
}
_WORD = re.compile(r"\w+(?:'\w+)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_LABEL = re.compile(r"(?i)(?:(?:step|rule|tip) \d+|(?:(?!is |are )[^\W\d][^\d\s:.,;]*+ ?){1,4}): +(?=\S)")
_OPENING_CONDITION = re.compile(r"(?i)(?:if|when|whenever|after|once|in|on) [^,]*, ")
_LISTED = re.compile(r"(?i)(?<=\d),? (?:(?:and|or) )?(?=(?:an? )?\d)")
_JOINT = re.compile(r"(?i)(?:[,;:(\[–—] ?| - | (?=(?:and|but|so|because|which|since) ))+")
_REFERS_BACK = re.compile(
    r"(?i)\b(?:they|them|these|those|this|such|here|therefore|otherwise|instead|too|also)\b"
    r"|\bthere\b(?! (?:is|are)\b)|^(?:it|that|so|then|and|but|or|which|both|all)\b|\bthat(?:'s| is| means)"
)
_LONGEST_SWAP = 2


def faults_of(checked: CheckedSentence) -> list[Judgement]:
    return [judgement for judgement in checked.judgements if judgement.verdict in WRONG]


def label_of(text: str) -> str:
    """Such as "Tip: ", or nothing."""
    return found[0] if (found := _LABEL.match(text)) else ""


def clause_count(text: str) -> int:
    """Less a label and an opening condition, which say nothing by themselves."""
    body = _THOUSANDS.sub("", text.removeprefix(label_of(text)))
    body = body[found.end() :] if (found := _OPENING_CONDITION.match(body)) else body
    return len(_JOINT.split(_LISTED.sub(" ", body)))


def keeps_claims(old: CheckedSentence, new: ReadSentence) -> bool:
    """Whether it was read whole, says all that was not wrong, and speaks to each fault.

    Without the last, any true rule at all would pass for a correction.
    """
    if new.remainder or any(reading.gist or reading.stance != "stated" for reading in new.readings):
        return False
    catalogue, faults = load_catalogue(), faults_of(old)
    said = {made for reading in new.readings for made in catalogue.with_implied(reading.statement)}
    sound = {judgement.reading.statement for judgement in old.judgements if judgement not in faults}
    subjects = {name for statement in said for name in (statement.claim.id, *_matters(statement))}
    return (
        sound <= said
        and {reading.edition for reading in new.readings} == {fault.reading.edition for fault in faults}
        and all(fault.reading.statement not in said and _subjects(fault) & subjects for fault in faults)
    )


def keeps_words(checked: CheckedSentence, new: str, *, may_swap: bool = False) -> bool:
    """Whether it is still one sentence, with each link on its own words and each remark in it.

    With `may_swap`, a word or two of any kind may give way to others, as "fünf" does to "vier".
    """
    old = checked.sentence
    if len(split(new)) > 1 or moves_pinned(old, new):
        return False
    before, after = _words(old.text), _words(new)
    lost = Counter(before) - Counter(after)
    for _, first, last, start, end in SequenceMatcher(None, before, after).get_opcodes() if may_swap else ():
        if last - first <= min(end - start, _LONGEST_SWAP):
            lost -= Counter(before[first:last])
    # In "You get three tries to pop a 6" only the three is wrong, so the 6 must stay.
    false = [fault.reading.statement for fault in faults_of(checked)]
    wrong = {int(word) for statement in false for word in re.findall(r"\b\d+\b", statement.key)}
    numbers = {word: int(word) if word.isdecimal() else _NUMBERS.get(word) for word in lost}
    rule_words = _rule_words(load_catalogue())
    if not all(word in rule_words if number is None else number in wrong for word, number in numbers.items()):
        return False
    # A remark can be made of everyday words too: "Play passes to the right, like it or not."
    return clause_count(new) >= clause_count(old.text) or clause_count(old.text) == 1


def strands_next(sentences: Sequence[CheckedSentence], index: int, words: str) -> bool:
    """Whether a change to `words` would leave a sentence after it that may go on with the mistake."""
    own = sentences[index].sentence
    gone = {word for word in set(_words(own.text)) - set(_words(words)) if word not in ("a", "an", "the")}
    for later in sentences[index + 1 : index + 2]:
        text = later.sentence.text
        settled = later.verdict in ("supported", "open", "vouched") or later.replacement or later.delete
        leans = _REFERS_BACK.search(text) or gone.intersection(_words(text))
        if later.sentence.block == own.block and later.like_a_rule and leans and not settled:
            return True
    return False


def can_go(sentences: Sequence[CheckedSentence], index: int) -> bool:
    """Whether a sentence holds nothing but its faults, and no other would be left hanging without it."""
    checked, own = sentences[index], sentences[index].sentence
    if checked.remainder or len(faults_of(checked)) < len(checked.judgements):
        return False
    if own.row or own.kind == "heading" or label_of(own.text) or not keeps_words(checked, ""):
        return False
    before = next((other for other in reversed(sentences[:index]) if not other.delete), None)
    after = next((other for other in sentences[index + 1 :] if not other.delete), None)
    if after and _leans_on(after, own):
        return False
    # A heading, a question or a lead-in must not be left with nothing under it.
    if before and before.sentence.text.endswith("?"):
        return False
    if before and (before.sentence.kind == "heading" or before.sentence.text.endswith(":")):
        return after is not None and (after.sentence.kind, after.sentence.lead_in) == (own.kind, own.lead_in)
    return True


def _leans_on(later: CheckedSentence, own: Sentence) -> bool:
    """Within a paragraph, only a rule that was read whole is known to stand by itself."""
    alone = later.verdict in ("supported", "open") or later.replacement or later.sentence.block != own.block
    return not alone or later.sentence.lead_in == own.text or bool(_REFERS_BACK.search(later.sentence.text))


def _subjects(fault: Judgement) -> set[str]:
    statements = filter(None, (fault.reading.statement, fault.truth))
    return {
        name
        for made in statements
        for name in (made.claim.id, made.meant.claim.id, made.claim.implies, *_matters(made))
    }


def _matters(statement: Assertion) -> set[str]:
    """A composed claim has no name to share with its correction, but it has results and rules."""
    made = statement.claim.composition
    results = [term.part.id for case in made.results for term in case] if made else []
    return {*(f"result {name}" for name in results), *(f"rule {name}" for name in statement.claim.about)}


def _words(text: str) -> list[str]:
    # The space's printed name is no remark, though each of its words could be one.
    return _WORD.findall(_THOUSANDS.sub("", text).lower().replace("double trouble", "xx"))


@lru_cache(maxsize=2)
def _rule_words(catalogue: ClaimCatalogue) -> frozenset[str]:
    writing = catalogue.writing
    texts = [_RULE_WORDS, *(f"{claim.says} {claim.denies}" for claim in catalogue.claims.values())]
    texts += [f"{part.wording} {part.denies}" for part in catalogue.grammar.parts]
    texts += [word for voice in writing.voices for forms in voice for word in forms]
    texts += [name for names in writing.places.values() for name in names]
    return frozenset(_words(" ".join(texts)))
