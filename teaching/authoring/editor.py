"""What the editor's pages share."""

from typing import Any

from django import forms


def text_box(label: object, rows: int = 2, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=str(label), widget=widget, **{"required": False, **options})


def line(label: object, max_length: int = 200, **options: Any) -> forms.CharField:
    return forms.CharField(
        label=str(label), max_length=max_length, **{"required": False, **options}
    )


def lines_of(text: str) -> list[str]:
    return [each.rstrip() for each in text.split("\n") if each.strip()]
