"""Publishing: who gets a new version, whose work stays, and marking again under a mended key."""

import pytest

from tests.conftest import at_once
from tests.teaching.authoring.test_drafts import Draft, number

RIGHT = {"type": "number", "value": "42"}


@pytest.fixture
def template(api):
    """Its first key is wrong."""
    draft = Draft.of(api, number("40"), number("9", "What is 3 × 3?"))
    draft.publish()
    return draft


@pytest.fixture
def pupil(api, template):
    def pupil(*answers):
        project = api.project()
        activity = project.post("/activities", template=template.id)
        project.activity, project.path = activity["id"], f"/activities/{activity['id']}"
        if answers:
            session = project.holding("learn").session(activity["id"])
            for answer in answers:
                session.answer(activity["steps"][0]["id"], answer)
        return project

    return pupil


def first_step(pupil):
    return pupil.get(pupil.path)["steps"][0]


def outcomes(pupil):
    return {r["text"]: r["outcome"] for r in pupil.records(kind="attempt", status="active")}


def reached(effects, how):
    return [each["project"] for each in effects[how]]


def test_work_under_way_stays_until_an_adult_moves_it_on(api, template, pupil):
    waiting, working = pupil(), pupil("40")
    template.change(1, prompt="What is 3 squared?")
    assert api.get(f"/templates/{template.id}")["version"] == 1
    effects = template.publish()
    assert (reached(effects, "updated"), reached(effects, "staying")) == (
        [waiting.id],
        [working.id],
    )
    assert waiting.get(waiting.path)["steps"][1]["prompt"] == "What is 3 squared?"
    kept = working.get(working.path)
    assert (kept["steps"][1]["prompt"], kept["has_newer_version"]) == ("What is 3 × 3?", True)
    moved = working.post(f"{working.path}/update")
    assert (moved["steps"][1]["prompt"], moved["has_newer_version"]) == (
        "What is 3 squared?",
        False,
    )
    assert working.all("/progress")[0]["milestones"][0]["steps_done"] == [True, False]


def test_publishing_twice_at_once_makes_one_version_and_one_activity(api, project):
    draft = Draft.of(api, number(), project=project.id)
    assert [each["version"] for each in at_once(draft.publish, draft.publish)] == [1, 1]
    assert [each["version"] for each in project.all("/activities")] == [1]


def test_a_wrong_key_is_mended_for_everyone_just_as_previewed(template, pupil):
    refused, flattered = pupil("41", "42", "40"), pupil("40")
    template.change(answer=RIGHT)
    preview = template.get("/publish")
    assert outcomes(flattered) == {"40": "correct"}
    assert template.publish(remark=True) == preview
    assert len(preview["remarked"]) == 3
    assert outcomes(refused) == {"41": "incorrect", "42": "correct", "40": "ungraded"}
    assert outcomes(flattered) == {"40": "incorrect"}
    assert flattered.state(first_step(flattered)["goals"][0])["level"] == "not_yet"
    assert first_step(flattered)["answer"]["value"] == "42"
    assert not flattered.get(flattered.path)["has_newer_version"]
    template.change(answer=RIGHT | {"tolerance": "0.1"})
    assert template.publish(remark=True)["remarked"] == []


def test_marking_again_is_asked_for_and_brings_nothing_but_the_key(template, pupil):
    working = pupil("42")
    template.change(answer=RIGHT)
    template.change(1, prompt="What is 3 squared?")
    assert (template.publish()["mended"], outcomes(working)) == ([], {"42": "incorrect"})
    assert (template.publish(remark=True)["version"], outcomes(working)) == (2, {"42": "correct"})
    kept = working.get(working.path)
    assert (kept["steps"][1]["prompt"], kept["has_newer_version"]) == ("What is 3 × 3?", True)


def test_another_question_or_another_wrong_choice_is_no_correction(template, pupil):
    choice = {"type": "choice", "value": "42", "choices": ["42", "13", "67"]}
    template.change(answer=choice)
    template.publish()
    pupil("13")
    template.change(answer=choice | {"choices": ["42", "48", "67"]})
    template.change(1, **number("16", "What is 4 × 4?"))
    assert template.get("/publish")["mended"] == []


def test_a_copy_that_still_has_the_wrong_key_does_not_undo_the_correction(api, template, pupil):
    working = pupil("42")
    copies = [
        Draft.start(api, template=template.id),
        Draft.start(api, project=working.id, activity=working.activity),
    ]
    template.change(answer=RIGHT)
    template.publish(remark=True)
    for copy in copies:
        copy.change(title="Sevens")
        assert copy.publish(remark=True)["mended"] == []
    assert outcomes(working) == {"42": "correct"}


def test_a_copy_mends_its_original_and_can_take_that_back(api, template, pupil):
    working, copy = pupil("42"), Draft.start(api, template=template.id)
    for value, outcome in [("42", "correct"), ("40", "incorrect")]:
        copy.change(answer=RIGHT | {"value": value})
        assert reached(copy.publish(remark=True), "mended") == [working.id]
        assert outcomes(working) == {"42": outcome}


def test_an_author_without_read_and_correct_neither_sees_nor_changes_marks(pupil):
    working, other = pupil("42"), pupil("42")
    for grants, mended in [(["read"], []), (["correct"], []), (["read", "correct"], [working.id])]:
        author = working.holding("author", *grants).root
        draft = Draft.start(author, project=working.id, activity=working.activity)
        draft.change(answer=RIGHT)
        assert len(draft.get("/publish")["remarked"]) == len(mended)
        assert reached(draft.publish(remark=True), "mended") == mended
    assert outcomes(other) == {"42": "incorrect"}


def test_an_activity_edited_in_its_project_stops_following_its_template(api, template, pupil):
    waiting = pupil()
    own = Draft.start(api, project=waiting.id, activity=waiting.activity)
    own.change(title="Ours")
    own.publish()
    own.delete()
    template.change(title="Theirs")
    assert (template.publish()["updated"], first_step(waiting)["title"]) == ([], "Ours")
    assert len(waiting.all("/goals")) == 1
