"""A standard's statement as safe HTML. It may mix plain text, a few tags, Markdown and LaTeX."""

import html
import re
from functools import cache
from typing import Any

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin

_HTML = {"b", "br", "em", "i", "li", "ol", "p", "strong", "sub", "sup", "u", "ul", "span", "div"}
_TAG = re.compile(rf"</?(?:{'|'.join(_HTML)})(?:\s+[\w-]+=(?:\"[^\"<>]*\"|'[^'<>]*'))*\s*/?>", re.I)
_MATHML = """math mi mn mo mrow mfrac msqrt mroot msub msup msubsup mtext mover munder munderover
mstyle mspace mtable mtr mtd"""
_ALLOWED = {*_HTML, "code", "table", "thead", "tbody", "tr", "th", "td", *_MATHML.split()}
_NOT_EMPHASIS = re.compile(r"(?<=[\w)])(?<!\*\w)\*(?![a-z]\*(?!\w))(?=[\w(])|_{3,}")
"""Matches a multiplication sign or a blank to fill in, which Markdown would read as emphasis."""


def as_html(statement: str, *, formulas: bool = True) -> str:
    text = re.sub(r"\\\((.+?)\\\)", lambda found: f"${found[1].strip()}$", statement)
    rendered = _markdown(formulas=formulas, lists="\n" in text).render(text).strip()
    return nh3.clean(rendered, tags=_ALLOWED, attributes={"ol": {"start"}})


def as_text(statement: str) -> str:
    """Returns plain text for a title. A power gets a caret, so that 10² does not become 102."""
    marked = as_html(statement, formulas=False).replace("<sup>", "^").replace("<br>", " ")
    return " ".join(html.unescape(nh3.clean(marked, tags=set())).split())


@cache
def _markdown(*, formulas: bool, lists: bool) -> MarkdownIt:
    markdown = MarkdownIt("zero", {"breaks": True})
    markdown.enable(["emphasis", "entity", "newline", "table", "backticks"])
    markdown.enable(["list"] if lists else [])  # on one line, "- 3 is negative" is no list
    # "$25 and $2.50" is money: a formula has no space inside its signs, nor a digit outside them.
    markdown.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        renderer=_mathml if formulas else lambda latex, options: html.escape(latex),
    )
    markdown.inline.ruler.before("emphasis", "literal", _literal)
    return markdown


def _literal(state: StateInline, silent: bool) -> bool:
    tag = _TAG.match(state.src, state.pos)
    if tag and tag[0] in ("<b>", "<i>", "<u>", "<p>") and f"</{tag[0][1:]}" not in state.src:
        tag = None  # as in a<b>c
    found = tag or _NOT_EMPHASIS.match(state.src, state.pos)
    if found and not silent:
        state.push("html_inline" if tag else "text", "", 0).content = found[0]
    state.pos = found.end() if found else state.pos
    return bool(found)


def _mathml(latex: str, options: dict[str, Any]) -> str:
    try:
        return convert(latex)
    except Exception:  # noqa: BLE001 (the converter's errors have no common base)
        return html.escape(f"${latex}$")
