"""The documentation's links resolve, and it covers every setting."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "benchmarks/README.md", *MANUAL]


def rendered(page):
    return MarkdownIt("commonmark").enable("table").render(page.read_text(encoding="utf-8"))


def links(page):
    """The file and anchor of each relative link and picture."""
    for address in re.findall(r'<(?:a href|img src)="(?!\w+:)([^"]+)"', rendered(page)):
        path, _, anchor = address.partition("#")
        yield (page.parent / path if path else page).resolve(), anchor


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", rendered(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", h).lower().replace(" ", "-") for h in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_anchors_resolve(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_page_and_picture_is_linked():
    linked = {target for page in PAGES for target, _ in links(page)}
    files = {file.resolve() for file in [*MANUAL, *ROOT.glob("docs/**/*.png")]}
    assert files - linked == set()


def test_every_setting_that_the_source_reads_is_documented():
    source = "".join(
        file.read_text(encoding="utf-8")
        for folder in ROOT.glob("[!.]*/")
        if folder.name not in ("tests", "benchmarks")
        for file in folder.rglob("*.py")
    )
    read = set(re.findall(r'(?:LEARNMEM_|\b(?:variable|switch)\(\s*")([A-Z_]+)', source))
    manual = "".join(page.read_text(encoding="utf-8") for page in MANUAL)
    assert {"DATA_DIR", "RATE_LIMITS"} <= read
    assert read - set(re.findall(r"LEARNMEM_([A-Z_]+)", manual)) == set()
