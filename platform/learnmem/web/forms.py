"""Forms that leave validation to a service, and show its refusals."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from pydantic import ValidationError

from learnmem.errors import Conflict, Invalid, NotFound, Refusal, TooLarge, TooMany, from_validation
from learnmem.rows import new_id


class Form(forms.Form):
    """A form lays out the fields and keeps the input. The service decides what is valid."""

    template_name = "form.html"
    status = 200

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        data = request.POST if request.method == "POST" else None
        super().__init__(data, label_suffix="", **options)
        for field in self.fields.values():
            if isinstance(field.widget, forms.TextInput | forms.Textarea):
                field.widget.attrs["dir"] = "auto"

    def offer(self, name: str, choices: Sequence[tuple[str, object]]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = choices

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            for each in error.errors():
                self.show(from_validation(each))
        except (Invalid, Conflict, NotFound, TooLarge, TooMany) as refusal:
            self.show(refusal)

    def page(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        status = max(self.status, 400) if self.errors else 200
        return render(request, template, {"form": self, **context}, status=status)

    def show(self, refusal: Refusal) -> None:
        name = refusal.field.rpartition(".")[2].partition("[")[0]
        visible = name in self.fields and not self[name].is_hidden
        in_a_file = refusal.field.startswith("file.")  # where in it is then worth saying
        cause = str(refusal).removeprefix("file.") if in_a_file else refusal.cause
        self.add_error(name if visible and not in_a_file else None, cause)
        self.status = refusal.status


class KeyedForm(Form):
    """A form with an idempotency key: a double click writes once, and an edit writes again."""

    nonce = forms.CharField(initial=new_id, widget=forms.HiddenInput)

    def key_for_content(self) -> str:
        return hashlib.sha256(repr(sorted(self.cleaned_data.items())).encode()).hexdigest()
