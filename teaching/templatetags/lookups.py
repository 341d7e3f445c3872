"""A filter for reading a mapping by a variable key."""

from collections.abc import Mapping

from django.template import Library

register = Library()


@register.filter
def at(mapping: Mapping[str, object], key: str) -> object:
    return mapping.get(key, "")
