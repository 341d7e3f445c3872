"""Writes a view's result as JSON."""

from typing import Any

from rest_framework.renderers import BaseRenderer


class ShapeRenderer(BaseRenderer):
    """Writes the type that the view declares, so a subclass's extra fields are never sent."""

    media_type = "application/json"
    format = "json"

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> Any:
        return "" if data is None else renderer_context["view"].operation.reply.dump_json(data)
