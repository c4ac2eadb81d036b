"""Word comes back with tracked changes and comments, and PDF with highlights."""

import io
import re
import zipfile
from itertools import pairwise

import docx
import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from lxml import etree
from pypdf import PdfReader

from pegproof import Correction, fix_document, parse_document

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def rewritten(data, change):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in members(data).items():
            archive.writestr(path, change(content))
    return file.getvalue()


def texts(data):
    return [each.text for each in parse_document(data, "a.docx").sentences]


def rejected(xml):
    """Each paragraph's style and each character's look and link, without pegproof's changes."""

    def look(settings):
        return [(each.tag, dict(each.attrib)) for each in ([] if settings is None else settings.iter())][1:]

    def ours(change):
        return change is not None and change.get(f"{W}author") == "pegproof"

    found = []
    for paragraph in etree.fromstring(xml).iter(f"{W}p"):
        for run in paragraph.iter(f"{W}r"):
            if any(map(ours, run.iterancestors(f"{W}ins"))):
                continue
            around = [each.tag for each in run.iterancestors() if not ours(each)]
            for child in run:
                signs = (
                    child.text if child.tag in (f"{W}t", f"{W}delText") else [child.tag.replace("delI", "i")]
                )
                if child.tag not in (f"{W}rPr", f"{W}commentReference"):
                    found += [(sign, look(run.find(f"{W}rPr")), around) for sign in signs or ""]
        if not ours(paragraph.find(f"{W}pPr/{W}rPr/{W}ins")):
            settings = [*paragraph.findall(f"{W}pPr/{W}pPrChange/{W}pPr"), paragraph.find(f"{W}pPr")][0]
            found.append([each for each in look(settings) if each[0] not in (f"{W}rPr", f"{W}del")])
    return found


def assert_only_tracked_changes(original, mended):
    before, after = members(original), members(mended)
    for path, content in before.items():
        if re.fullmatch(r"word/(document|header\d|footer\d|footnotes)\.xml", path):
            assert rejected(after[path]) == rejected(content), path
            root = etree.fromstring(after[path])
            assert not root.findall(f".//{W}del//{W}t") + root.findall(f".//{W}ins/{W}ins")
            ids = [each.get(f"{W}id") for each in root.iter(f"{W}ins", f"{W}del")]
            assert len(set(ids)) == len(ids)
        elif not path.endswith((".xml", ".rels")):
            assert after[path] == content, path


def comments(data):
    return [each.text for each in docx.Document(io.BytesIO(data)).comments]


# A correction of the first would drop the 6, and the second has its number in a link.
STAYS = {
    "guide.docx": "You get three tries to pop a 6 when all your pegs are in Home.",
    "libreoffice.docx": "The track has 32 spaces.",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", STAYS)
def test_rejecting_gives_the_original_and_accepting_mends(sample, check, name):
    report = check(parse_document(sample(name), name).text)
    mended = fix_document(sample(name), report, name=name)
    assert_only_tracked_changes(sample(name), mended)
    assert len(report.wrong + report.doubted) >= 5
    left = [checked.sentence.text for checked in check(parse_document(mended, name).text).wrong]
    assert left == [STAYS[name]]
    assert "\n".join(comments(mended)).count("not yet corrected") == 1
    said = "\n".join(comments(mended))
    faults = [fault for each in report.wrong for fault in each.judgements if fault.verdict == "contradicted"]
    assert all(fault.reason in said and all(rule.cite in said for rule in fault.cites) for fault in faults)
    assert said.count("may be wrong") == len(report.doubted)
    assert said.count("looks like a rule") == len([each for each in report.unchecked_rules if not each.wrong])


def test_new_words_keep_the_look_and_the_link_of_the_old(sample, mend):
    data = sample("libreoffice.docx")
    changes = {
        "Each player has five pegs.": "Each player has 4 pegs.",
        "The track has 32 spaces.": "It has 28 spaces.",
    }
    mended = mend(data, "a.docx", *((texts(data).index(old), new) for old, new in changes.items()))
    root = etree.fromstring(members(mended)["word/document.xml"])
    added = {each.findtext(f"{W}r/{W}t"): each for each in root.iter(f"{W}ins")}
    assert added["4"].find(f"{W}r/{W}rPr/{W}b") is not None
    assert added["28"].getparent().tag == f"{W}hyperlink"
    assert comments(mended)[0] == "A big one?"


@pytest.mark.slow
def test_a_wrong_sentence_that_is_left_gets_only_a_comment(make_docx, check):
    data = make_docx(("Each player has five pegs.",))
    mended = fix_document(data, check("Each player has five pegs."), [], name="a.docx")
    assert texts(mended) == texts(data)
    assert "not yet corrected" in comments(mended)[0]


def test_a_footer_and_a_text_box_have_their_comments_in_the_body(sample, mend):
    data = sample("libreoffice.docx")
    places = [texts(data).index(old) for old in ("Pegs move counterclockwise.", "Play passes to the right.")]
    mended = mend(data, "a.docx", *((index, "Pegs move clockwise.") for index in places))
    assert comments(mended)[-1].startswith("In the footer: “Play passes to the right.”")
    assert b"comment" not in members(mended)["word/footer1.xml"]
    boxes = etree.fromstring(members(mended)["word/document.xml"]).findall(f".//{W}txbxContent")
    assert [box.findtext(f".//{W}ins//{W}t") for box in boxes] == ["clockwise"] * 2
    assert not any(box.findall(f".//{W}commentReference") for box in boxes)


def field(code, words):
    parts = ["begin", f"<w:instrText>{code}</w:instrText>", "separate", f"<w:t>{words}</w:t>", "end"]
    return "".join(f"<w:r>{p if '<' in p else f'<w:fldChar w:fldCharType={p!r}/>'}</w:r>" for p in parts)


def run(words, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


@pytest.mark.parametrize(("code", "stays"), [("REF a", False), ("HYPERLINK a", True)])
def test_a_field_cannot_write_the_old_words_again(make_docx, mend, code, stays):
    mended = mend(
        make_docx(f"<w:p>{run('Pop a ')}{field(code, '1')}{run('.')}</w:p>"), "a.docx", (0, "Pop a 6.")
    )
    xml = members(mended)["word/document.xml"].decode()
    assert ("<w:instrText" in xml, xml.index(">6<") < xml.index('"end"')) == (stays, stays)


def test_a_deleted_item_leaves_no_empty_bullet(make_docx, mend):
    mended = mend(make_docx(("One.", "List Bullet"), ("Two.", "List Bullet")), "a.docx", (0, ""))
    first = etree.fromstring(members(mended)["word/document.xml"]).find(f".//{W}p")
    assert first.find(f"{W}pPr/{W}rPr/{W}del") is not None and not first.findall(f"{W}r")


STRICT = {
    b"schemas.openxmlformats.org/wordprocessingml/2006/": b"purl.oclc.org/ooxml/wordprocessingml/",
    b"schemas.openxmlformats.org/officeDocument/2006/rel": b"purl.oclc.org/ooxml/officeDocument/rel",
}
MACROS = {
    b"openxmlformats-officedocument.wordprocessingml.document.main": b"ms-word.document.macroEnabled.main"
}


@pytest.mark.parametrize("names", [STRICT, MACROS], ids=["strict", "docm"])
def test_other_flavours_are_read_and_stay_what_they_are(sample, mend, names):
    data = rewritten(sample("guide.docx"), lambda xml: re.sub(b"|".join(names), lambda m: names[m[0]], xml))
    assert texts(data) == texts(sample("guide.docx"))
    mended = mend(data, "a.docx", (2, "By us."))
    assert texts(mended)[2] == "By us."
    whole = b"".join(members(mended).values())
    assert all(own in whole and usual not in whole for usual, own in names.items())


WRAPPERS = [
    run,
    lambda words: run(words, "<w:b/>"),
    lambda words: f"<w:hyperlink>{run(words)}</w:hyperlink>",
    lambda words: f'<w:ins w:author="Editor">{run(words)}</w:ins>',
    lambda words: f'<w:r><w:t xml:space="preserve">{words}</w:t><w:lastRenderedPageBreak/><w:t/></w:r>',
    lambda words: run(words) + run("hidden", "<w:vanish/>"),
    lambda words: field("HYPERLINK a", words),
    lambda words: field("REF a", words),
    lambda words: f"<m:oMath><m:r><m:t>{words}</m:t></m:r></m:oMath>",
]
PARAGRAPH = "Pop a 6 to enter, then move. Bump the peg. It goes Home at once."
sentences = st.lists(st.sampled_from(["a", "6", "the", "peg", "enter,", "Home", "<&>"]), max_size=4)


@pytest.fixture(scope="module")
def template(make_docx):
    """Without the large parts that python-docx starts with."""
    small = f'<w:styles xmlns:w="{W[1:-1]}"/>'.encode()
    empty = rewritten(make_docx("<w:p/>"), lambda xml: small if b"<w:styles" in xml[:200] else xml)
    return lambda body: rewritten(empty, lambda xml: xml.replace(b"<w:p/>", body.encode()))


@pytest.mark.slow
@pytest.mark.fuzz
@seed(6)
@given(st.sets(st.integers(1, len(PARAGRAPH) - 1), max_size=8), st.data())
def test_however_a_sentence_is_cut_into_runs(template, mend, cuts, data):
    edges = [0, *sorted(cuts), len(PARAGRAPH)]
    runs = [data.draw(st.sampled_from(WRAPPERS))(PARAGRAPH[a:b]) for a, b in pairwise(edges)]
    numbers = iter(range(100))
    body = re.sub("<w:ins ", lambda _: f'<w:ins w:id="{next(numbers)}" ', f"<w:p>{''.join(runs)}</w:p>")
    original = template(body)
    expected = texts(original)
    for index, old in enumerate(expected):
        new = " ".join(
            [data.draw(st.sampled_from([old.split()[0], "Then"])), *data.draw(sentences), old.split()[-1]]
        )
        expected[index] = data.draw(st.sampled_from([old, new, new, ""]))
    added = [Correction(2, "The end.", adds=True)] * data.draw(st.integers(0, 2))
    mended = mend(original, "a.docx", *enumerate(expected), *added)
    assert texts(mended) == [*filter(None, expected), *(each.words for each in added)]
    assert_only_tracked_changes(original, mended)


def highlights(data):
    reader = PdfReader(io.BytesIO(data), strict=True)
    return [
        (number, each.get_object())
        for number, page in enumerate(reader.pages, 1)
        for each in page.annotations or ()
    ]


@pytest.mark.slow
def test_a_pdf_is_kept_whole_and_its_findings_are_highlighted(sample, check):
    data = sample("steps.pdf")
    report = check(parse_document(data, "a.pdf").text)
    mended = fix_document(data, report, name="a.pdf")
    assert mended.startswith(data)
    faults = [(page, note) for page, note in highlights(mended) if "The rule: " in note["/Contents"]]
    assert [(page, note["/Subtype"]) for page, note in faults] == [(1, "/Highlight"), (2, "/Highlight")]
    # "Everybody pops once, and the lowest number starts." runs on to a second line, which is "starts."
    left, top, right, _, _, bottom, _, _ = faults[0][1]["/QuadPoints"][8:]
    assert (round(left), round(right)) == (78, 105) and 8 < top - bottom < 14


def test_a_protected_pdf_stays_protected(sample, mend):
    mended = mend(sample("aes.pdf"), "a.pdf", (0, "A 6 is “lucky”."), Correction(0, "Go.", adds=True))
    assert PdfReader(io.BytesIO(mended)).is_encrypted
    notes = [note["/Contents"].splitlines()[-1] for _, note in highlights(mended)]
    assert notes == ["Write: A 6 is “lucky”.", "Add after this: Go."]


def test_a_sentence_that_crosses_pages_is_highlighted_on_both(make_pdf, mend):
    mended = mend(make_pdf([(10, "Pop once and")], [(10, "then move.")]), "a.pdf", (0, ""))
    assert [page for page, _ in highlights(mended)] == [1, 2]
