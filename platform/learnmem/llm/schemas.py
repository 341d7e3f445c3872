"""What the language model's service returns."""

from learnmem.schemas import Shape


class Usage(Shape):
    """Today's use of the model, in the Project's time zone."""

    model: str | None
    """Null when this server has no model."""
    daily_tokens: int
    tokens: int
    calls: int
    failed_calls: int
