"""Template filters for reading a mapping by key, and for durations."""

from collections.abc import Mapping

from django.template import Library
from django.utils.translation import gettext as _

register = Library()


@register.filter
def at(mapping: Mapping[str, object], key: str) -> object:
    return mapping.get(key, "")


@register.filter
def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [_("%d h") % hours] * bool(hours) + [_("%d min") % rest] * bool(rest or not hours)
    return "\xa0".join(parts).replace(" ", "\xa0")
