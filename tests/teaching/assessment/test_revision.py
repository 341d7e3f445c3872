"""A revision after a comment is accepted work: it lowers no level, and had no hint."""

import pytest

from learnmem.jobs.services.runner import run_due_jobs
from tests.teaching.learning.test_artifacts import hand_in, mark


@pytest.mark.parametrize("first_mark", [(), ("correct", "correct")])
def test_a_revised_poster_that_meets_every_line_keeps_the_level(
    project, runtime, admin, start, goal, first_mark
):
    for item in "ab":
        before = runtime.attempt(goal, item=item)["states"][0]
    assert before["level"] == "on_own"
    rubric = [{"title": "Has a scale"}, {"title": "Has a key"}]
    session = start(
        {"prompt": "Make a poster", "role": "product", "goals": [goal], "rubric": rubric}
    )
    mark(admin, project, hand_in(session, "First go"), *first_mark, comment="Add a title")
    if first_mark:
        hand_in(session, "I enjoyed it")  # the reflection
    mark(admin, project, hand_in(session, "With a title"), "correct", "correct")
    after = project.state(goal)
    assert after["level"] in ("on_own", "secure")
    assert "hint" not in after["because"]
    session.close()
    run_due_jobs()
    for path in (f"goals/{goal}", "portfolio"):
        page = admin.get(f"/projects/{project.id}/{path}")
        assert (page.status_code, "right after a hint" in page.text) == (200, False)
    assert "hint" not in str([each["text"] for each in project.records(kind="summary")])
