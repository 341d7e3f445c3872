import re
from collections import Counter
from enum import StrEnum

from learnmem.shapes import Shape


def test_the_document_needs_no_token_and_every_reference_resolves(http):
    response = http.get("/api/v1/schema")
    schemas = response.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= set(schemas)
    observe = response.json()["paths"]["/api/v1/projects/{project}/memory/observe"]["post"]
    assert "`observe` on the Project" in observe["description"]
    assert schemas["Observation"]["additionalProperties"] is False


def test_the_browsable_page_loads_only_this_servers_assets(http):
    assets = re.findall(r'(?:src|href)="([^"]+)"', http.get("/api/v1/docs").text)
    assert len(assets) >= 3
    for asset in assets:
        assert asset.startswith("/static/")
        assert http.get(asset).status_code == 200


def test_no_two_shapes_share_a_name_since_one_would_replace_the_other(http):
    def descendants(cls):
        return {each for child in cls.__subclasses__() for each in {child, *descendants(child)}}

    published = http.get("/api/v1/schema").json()["components"]["schemas"]
    ours = descendants(Shape) | descendants(StrEnum)
    names = Counter(
        cls.__name__
        for cls in ours
        if cls.__name__ in published
        and cls.__module__.split(".")[0] in ("learnmem", "memory", "teaching")
    )
    assert [name for name, count in names.items() if count > 1] == []
