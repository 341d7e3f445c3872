"""Showing a standard's statement."""

from django.template import Library
from django.utils.safestring import SafeString

from learnmem.curriculum.markup import as_html, as_text

register = Library()
register.filter("plain_statement", as_text)


@register.filter
def statement(text: str) -> SafeString:
    return SafeString(as_html(text))
