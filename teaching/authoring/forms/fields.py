"""The editor's text fields, which are optional by default."""

from typing import Any

from django import forms


def text_box(label: Any, rows: int = 2, required: bool = False, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=label, widget=widget, required=required, **options)


def line(label: Any, length: int = 200, required: bool = False, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=length, required=required, **options)


def lines_of(text: str) -> list[str]:
    return [each.rstrip() for each in text.split("\n") if each.strip()]
