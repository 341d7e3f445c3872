"""The templates that come with the product."""

from functools import cache
from pathlib import Path

import yaml
from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from learnmem.workspaces.principal import Principal
from teaching.shapes import Template, TemplateInfo

FOLDER = Path(__file__).with_name("shipped")


@cache
def shipped() -> dict[str, Template]:
    return {
        path.stem: Template.model_validate(yaml.safe_load(path.read_bytes()))
        for path in sorted(FOLDER.glob("*.yaml"))
    }


def find_template(template_id: str) -> Template:
    if template_id not in shipped():
        known = ", ".join(shipped())
        raise NotFound(_("There is no such template. There are: %s.") % known, "template")
    return shipped()[template_id]


def get_template(actor: Principal, template_id: str) -> TemplateInfo:
    """It holds no keys, so anyone in a workspace may see it."""
    template = find_template(template_id)
    return TemplateInfo(
        id=template_id,
        goals=list(template.goals.values()),
        milestones=[milestone.title for milestone in template.milestones],
        **template.model_dump(include={"title", "question", "summary", "ages"}),
    )


def list_templates(actor: Principal) -> list[TemplateInfo]:
    return [get_template(actor, template_id) for template_id in shipped()]
