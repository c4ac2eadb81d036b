"""Where the patterns took a word in Trouble's sense, though the box has it for something else."""

from __future__ import annotations

import re

from pegproof.model.rules import Gift, RuleSet
from pegproof.model.words import Words
from pegproof.readers.patterns.vocabulary import Vocabulary

# Each of Trouble's names, with its concept and with words that can mean nothing else.
_SENSES = {"Home": ("HOME", "base"), "Start": ("START", "start space"), "Finish": ("FINISH", "goal")}
_BONUS = re.compile(r"(?i)\bbonus(?! (?:roll|throw|pop|turn|go|card|draw))|\b(?:extra|free) move")


def misreads_bonus(text: str, rules: RuleSet) -> bool:
    """The patterns take a bonus move for another roll, but in some games a move earns a number to play."""
    earned = any(isinstance(rule, Gift) and rule.after == "move" for rule in rules.rules)
    return earned and bool(_BONUS.search(text))


def misread(text: str, words: Words, vocabulary: Vocabulary, habits: frozenset[str]) -> bool:
    meant = {"Home": words.home, "Start": words.start, "Finish": words.finish}
    used = {*meant.values(), words.last}
    for name, (concept, synonym) in _SENSES.items():
        if (
            name not in used
            or meant[name] == name
            or not (pattern := re.compile(rf"(?i)\b{name}\b")).search(text)
        ):
            continue
        read = vocabulary.concepts(text, habits)
        made_of_it = [
            word
            for word, origin in zip(read.words, read.origins, strict=True)
            if any(read.plain[at] == name.lower() for at in origin)
        ]
        if any(concept in word.split("_") for word in made_of_it):
            return True
        if vocabulary.concepts(pattern.sub(synonym, text), habits).words == read.words:
            return True
    return False
