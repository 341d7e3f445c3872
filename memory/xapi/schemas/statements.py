"""An xAPI 1.0.3 statement, in the specification's own names."""

import re
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StrictBool,
    StringConstraints,
    Tag,
    model_validator,
)
from pydantic.alias_generators import to_camel

from learnmem.schemas import Input, JsonObject, Text, Time

VOIDED = "http://adlnet.gov/expapi/verbs/voided"
VERSIONS = re.compile(r"[12]\.0(\.[0-9]+)?")


def _uuid(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", text):
        raise ValueError(_("This must be a UUID, such as 3f2b8c1e-6a4d-4e0f-9b57-0c1d2e3f4a5b."))
    return text.lower()


def _iri(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9+.-]*:[^\r\n]+", text):
        raise ValueError(_("This must be an IRI with a scheme, such as https://example.org/quiz."))
    return text


def _version(text: str) -> str:
    if not VERSIONS.fullmatch(text):
        raise ValueError(_("Only xAPI 1.0.x and 2.0.x are understood."))
    return text


Uuid = Annotated[str, AfterValidator(_uuid), Field(json_schema_extra={"format": "uuid"})]
Iri = Annotated[str, StringConstraints(max_length=2000), AfterValidator(_iri)]
Words = dict[str, Text]
"""The same words by language."""
Number = Annotated[float, Field(strict=True)]


class Part(Input):
    model_config = ConfigDict(alias_generator=to_camel)


class XapiAccount(Part):
    home_page: Iri
    name: Annotated[str, StringConstraints(min_length=1, max_length=500)]


class XapiAgent(Part):
    object_type: Literal["Agent", "Group"] = "Agent"
    name: Text | None = None
    mbox: Annotated[str, StringConstraints(pattern="^mailto:.+@.+", max_length=500)] | None = None
    mbox_sha1sum: Annotated[str, StringConstraints(max_length=40)] | None = Field(
        None, alias="mbox_sha1sum"
    )
    openid: Iri | None = None
    account: XapiAccount | None = None
    member: list["XapiAgent"] = []

    @model_validator(mode="after")
    def _identified(self) -> Self:
        given = sum(map(bool, (self.mbox, self.mbox_sha1sum, self.openid, self.account)))
        if given > 1 or not (given or (self.object_type == "Group" and self.member)):
            raise ValueError(_("Give exactly one of mbox, mbox_sha1sum, openid and account."))
        if self.member and self.object_type != "Group":
            raise ValueError(_("Only a Group has members."))
        return self

    @property
    def identity(self) -> str:
        if self.account:
            return f"{self.account.name} at {self.account.home_page.rstrip('/')}"
        return self.openid or (self.mbox or self.mbox_sha1sum or "").removeprefix("mailto:").lower()

    @property
    def people(self) -> list["XapiAgent"]:
        return self.member or [self]


class XapiVerb(Part):
    id: Iri
    display: Words = {}


class XapiDefinition(Part):
    name: Words = {}
    description: Words = {}
    type: Iri | None = None
    more_info: Iri | None = None
    interaction_type: str | None = None
    correct_responses_pattern: list[str] = []
    choices: list[JsonObject] = []
    scale: list[JsonObject] = []
    source: list[JsonObject] = []
    target: list[JsonObject] = []
    steps: list[JsonObject] = []
    extensions: JsonObject = {}


class XapiActivity(Part):
    object_type: Literal["Activity", "GroupActivity"] = "Activity"
    """`GroupActivity` is Open edX's name for a problem with several questions."""
    id: Iri
    definition: XapiDefinition = XapiDefinition()


class XapiReference(Part):
    object_type: Literal["StatementRef"]
    id: Uuid


class XapiScore(Part):
    scaled: Annotated[Number, Field(ge=-1, le=1)] | None = None
    raw: Number | None = None
    min: Number | None = None
    max: Number | None = None


class XapiResult(Part):
    score: XapiScore = XapiScore()
    success: StrictBool | None = None
    completion: StrictBool | None = None
    response: Text | None = None
    duration: Annotated[str, StringConstraints(pattern=r"^P[0-9.,YMWDTHS]+$")] | None = None
    extensions: JsonObject = {}


Activities = Annotated[
    list[XapiActivity],
    Field(max_length=100),
    BeforeValidator(lambda given: [given] if isinstance(given, dict) else given),
]


class XapiContextActivities(Part):
    parent: Activities = []
    grouping: Activities = []
    category: Activities = []
    other: Activities = []


class XapiContext(Part):
    registration: Uuid | None = None
    instructor: XapiAgent | None = None
    team: XapiAgent | None = None
    context_activities: XapiContextActivities = XapiContextActivities()
    context_agents: list[JsonObject] = []
    context_groups: list[JsonObject] = []
    revision: str | None = None
    platform: str | None = None
    language: str | None = None
    statement: XapiReference | None = None
    extensions: JsonObject = {}


class XapiSubStatement(Part):
    """It tells of something that may not have happened, so it is never read as work."""

    object_type: Literal["SubStatement"]
    actor: XapiAgent
    verb: XapiVerb
    object: JsonObject
    result: JsonObject = {}
    context: JsonObject = {}
    timestamp: Time | None = None
    attachments: list[JsonObject] = []


def _kind_of_object(given: Any) -> str:
    named = (
        given.get("objectType") if isinstance(given, dict) else getattr(given, "object_type", "")
    )
    tags = {
        "Agent": "[agent]",
        "Group": "[agent]",
        "StatementRef": "[ref]",
        "SubStatement": "[sub]",
    }
    return tags.get(str(named), "[activity]")


class Statement(Part):
    id: Uuid | None = None
    actor: XapiAgent
    verb: XapiVerb
    object: Annotated[
        Annotated[XapiActivity, Tag("[activity]")]
        | Annotated[XapiAgent, Tag("[agent]")]
        | Annotated[XapiReference, Tag("[ref]")]
        | Annotated[XapiSubStatement, Tag("[sub]")],
        Discriminator(_kind_of_object),
    ]
    result: XapiResult = XapiResult()
    context: XapiContext = XapiContext()
    timestamp: Time | None = None
    stored: Time | None = None
    authority: XapiAgent | None = None
    version: Annotated[str, AfterValidator(_version)] | None = None
    attachments: list[JsonObject] = []
    """Each needs a `fileUrl`, which is never fetched."""

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.verb.id == VOIDED and not isinstance(self.object, XapiReference):
            raise ValueError(_("The object of a voiding statement must be a StatementRef."))
        if not all(each.get("fileUrl") for each in self.attachments):
            raise ValueError(_("Attached files are not taken. Give each attachment a fileUrl."))
        return self

    @property
    def voids(self) -> str | None:
        """The id of the statement that this one voids."""
        if self.verb.id == VOIDED and isinstance(self.object, XapiReference):
            return self.object.id
        return None
