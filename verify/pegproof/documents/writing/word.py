"""A Word file with each correction as a tracked change, and the comments in its margin."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from docx.oxml.ns import qn

from pegproof.documents.formats import Parsed
from pegproof.documents.word import EQUATIONS, Piece, WordReader
from pegproof.documents.word_package import Element, WordPackage
from pegproof.documents.writing import revisions
from pegproof.documents.writing.corrections import AUTHOR, Comment, Correction
from pegproof.documents.writing.edits import Edit, places
from pegproof.documents.writing.revisions import Revisions, paragraph_of

_ONE_OFF = ("title", "subtitle", "caption")


def tracked(
    data: bytes,
    parsed: Parsed,
    edits: Sequence[Edit],
    comments: Sequence[Comment],
    additions: Sequence[Correction],
) -> bytes:
    if not (edits or comments or additions):
        return data
    package = WordPackage(data, parsed.document.name, whole=True)
    mending = _Mending(package, parsed)
    spans = [(found[0][0], found[-1][1]) for comment in comments if (found := places(parsed, comment.index))]
    mending.spell_out_equations(edits)
    mending.cut_at({at for span in (*spans, *((edit.start, edit.end) for edit in edits)) for at in span})
    # The comments' ranges are marked first, so that each takes in the words that are inserted at its edges.
    for comment in comments:
        mending.comment(comment)
    for edit in edits:
        mending.apply(edit)
    for addition in additions:
        mending.add(addition)
    mending.finish()
    return package.save()


class _Mending:
    def __init__(self, package: WordPackage, parsed: Parsed) -> None:
        reader = WordReader(package, parsed.document.name)
        self._package, self._parsed, self._styles = package, parsed, reader.styles
        self._pieces, self._starts = reader.pieces, [piece.start for piece in reader.pieces]
        self._revisions = Revisions(package.roots)
        self._emptied: list[Element] = []
        self._last_added: dict[Element, Element] = {}
        self._in_body: dict[int, bool] = {}

    def spell_out_equations(self, edits: Iterable[Edit]) -> None:
        """One that is edited inside is deleted whole, and written again as text that can be cut."""
        for offset in (at for edit in edits for at in (edit.start, edit.end)):
            at = bisect_right(self._starts, offset) - 1
            start, text, node = self._pieces[at]
            if start < offset < start + len(text) and node.tag in EQUATIONS:
                written = self._revisions.insert(text, node, node)
                self._revisions.delete(node)
                self._pieces[at] = Piece(start, text, next(written.iter(qn("w:t"))))

    def cut_at(self, offsets: Iterable[int]) -> None:
        """Make each offset the edge of a piece. An equation cannot be cut."""
        for offset in sorted(offsets):
            at = bisect_right(self._starts, offset) - 1
            start, text, node = self._pieces[at]
            if start < offset < start + len(text) and node.tag == qn("w:t"):
                head, tail = text[: offset - start], text[offset - start :]
                self._pieces[at : at + 1] = (
                    Piece(start, head, node),
                    Piece(offset, tail, revisions.split(node, len(head))),
                )
                self._starts.insert(at + 1, offset)

    def comment(self, comment: Comment) -> None:
        sentence, pieces = self._parsed.document.sentences[comment.index], self._of_sentence(comment.index)
        if pieces and self._is_in_body(pieces[0].element):
            text, first, last = comment.text, *(revisions.own_run(pieces[end].element) for end in (0, -1))
        else:
            # Word allows no comment in a header, a footer or a text box, so it goes on the nearest paragraph.
            text = f"{sentence.where_capitalised}: “{sentence.text}”\n{comment.text}"
            first = last = self._host(comment.index)
        self._revisions.mark(first, last, self._new_comment(text))

    def apply(self, edit: Edit) -> None:
        pieces, words = self._between(edit.start, edit.end), edit.words
        if not pieces:
            self._insert(edit)
            return
        runs = [revisions.own_run(piece.element) for piece in pieces]
        links = [run for run in runs if revisions.is_whole_link(run, runs)]
        model = (
            links[0] if links else max(zip(runs, pieces, strict=True), key=lambda pair: len(pair[1].text))[0]
        )
        # The words follow those that they replace, inside the link if the model is in one.
        home = revisions.link_of(model)
        after = [run for run in runs if revisions.link_of(run) is home][-1]
        for field in list(revisions.emptied_fields(runs)):
            if not (words and field[0] is home):
                runs, after = [*runs, *field], field[-1] if after in field else after
        for run in runs:
            self._revisions.delete(run)
        if words:
            self._revisions.insert(words, model, after)
        self._emptied += map(paragraph_of, runs) if edit.empties else ()

    def add(self, addition: Correction) -> None:
        sentences = self._parsed.document.sentences
        in_body = [index for index in range(len(sentences)) if self._is_sentence_in_body(index)]
        last = max((index for index in in_body if index <= addition.index), default=None)
        anchor = None if last is None else self._host(last)
        if anchor is not None and last is not None and sentences[last].row:
            anchor = next(anchor.iterancestors(qn("w:tbl")), anchor)
        # It looks like the nearest paragraph of its kind, and above all like one before it.
        alike = [
            index for index in in_body if sentences[index].kind == addition.kind and not sentences[index].row
        ]
        alike.sort(key=lambda index: (index > addition.index, abs(index - addition.index)))
        longest = (max(self._of_sentence(index), key=lambda piece: len(piece.text)) for index in alike)
        usual = (piece for piece in longest if self._styles.name(paragraph_of(piece.element)) not in _ONE_OFF)
        model = next((revisions.own_run(piece.element) for piece in usual), None)
        new = self._revisions.paragraph(
            addition.words, model, self._last_added.get(anchor, anchor), self._package.body
        )
        self._last_added[anchor] = new
        run = next(new.iter(qn("w:r")))
        self._revisions.mark(run, run, self._new_comment("Added by the editor."))

    def finish(self) -> None:
        for paragraph in dict.fromkeys(self._emptied):
            self._revisions.delete_if_empty(paragraph)
        for root in self._package.roots:
            self._revisions.drop_undone(root)
            self._revisions.copy_to_fallbacks(root)

    def _insert(self, edit: Edit) -> None:
        """Beside a piece of the same sentence: a space if there is one, so as to extend no link."""
        own = self._of_sentence(edit.index)
        before = [piece for piece in own if piece.start < edit.start]
        after = [piece for piece in own if piece.start >= edit.start]
        if after and (not before or after[0].text[0].isspace()):
            run = revisions.own_run(after[0].element)
            self._revisions.insert(edit.words, run, run, before=True)
        else:
            run = revisions.own_run(before[-1].element)
            self._revisions.insert(edit.words, run, run)

    def _new_comment(self, text: str) -> int:
        return int(self._package.document.comments.add_comment(text, author=AUTHOR, initials="pp").comment_id)

    def _between(self, start: int, end: int) -> list[Piece]:
        first = bisect_right(self._starts, start) - 1
        return self._pieces[first : bisect_left(self._starts, end)] if start < end else []

    def _of_sentence(self, index: int) -> list[Piece]:
        found = places(self._parsed, index)
        return self._between(found[0][0], found[-1][1]) if found else []

    def _is_in_body(self, node: Element) -> bool:
        holder = next(node.iterancestors(qn("w:txbxContent"), qn("w:body")), None)
        return holder is self._package.body

    def _is_sentence_in_body(self, index: int) -> bool:
        if index not in self._in_body:
            pieces = self._of_sentence(index)
            self._in_body[index] = bool(pieces) and self._is_in_body(pieces[0].element)
        return self._in_body[index]

    def _host(self, index: int) -> Element:
        """The paragraph of the body that ends a sentence, or else the nearest one that has words."""
        count = len(self._parsed.document.sentences)
        for near in (*range(index, -1, -1), *range(index, count)):
            if self._is_sentence_in_body(near):
                return paragraph_of(self._of_sentence(near)[-1].element)
        body = self._package.body
        return body.find(qn("w:p")) if body.find(qn("w:p")) is not None else body.add_p()
