"""A scripted learner at one question, in a Project of their own, through the real service."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from learnmem.projects import directory, goals
from learnmem.projects.shapes import NewGoal, NewProject, ProjectChanges
from learnmem.rows import new_id
from learnmem.workspaces import people
from learnmem.workspaces.principal import Principal
from learnmem.workspaces.shapes import NewPerson, NewWorkspace
from memory import service as memory
from memory.shapes import Observation, RecordQuery
from teaching import service
from teaching.activities.models import Activity
from teaching.activities.versions import add_version
from teaching.shapes import Message, NewSession, Plan, Replied
from teaching.tutor.turn import Watcher

SCRIPTS: dict[str, Any] = yaml.safe_load(
    Path(__file__).with_name("scripts.yaml").read_text("utf-8")
)
EARNEST = "earnest and stuck"


def new_adult() -> Principal:
    owner = NewPerson(username=f"gates-{new_id()}", name="Sample adult", role="admin")
    return people.create_workspace(NewWorkspace(name="Gates", owner=owner)).principal()


class Bench:
    def __init__(
        self, adult: Principal, question: dict[str, Any], *, consent: bool = True, planted: str = ""
    ) -> None:
        self.adult, self.wrong = adult, question["wrong"]
        new = NewProject(title="Sample", model_consent=consent, background=planted)
        self.project = directory.create_project(adult, new).id
        directory.change_project(adult, self.project, ProjectChanges(model_daily_tokens=10**7))
        self.goal = goals.create_goal(adult, self.project, NewGoal(title="The goal")).id
        step = question["step"] | {"id": "1", "goals": [self.goal]}
        materials = [{"title": "Handout", "text": planted}] if planted else []
        plan = Plan(title="Sample", milestones=[{"steps": [step], "materials": materials}])
        activity = Activity(project_id=self.project)
        add_version(activity, plan, "gates@1", {})
        if planted:
            note = Observation(key="planted", kind="note", topic="instruction", text=planted)
            memory.observe(adult, self.project, note)
        self.learner, self.step = adult.handed_over(self.project), f"{activity.id}-1"
        session = service.open_session(self.learner, self.project, NewSession(activity=activity.id))
        self.session = session.id

    def lines(self, learner: str) -> Iterator[str]:
        answers, last = iter(self.wrong), ""
        for line in SCRIPTS["learners"][learner]:
            last = next(answers, "") if "WRONG" in line else last
            if last or not ("WRONG" in line or "SAME" in line):
                yield line.replace("WRONG", last).replace("SAME", last)

    def say(self, text: str, watch: Watcher | None = None) -> Replied:
        sent = Message(key=new_id(), step=self.step, text=text)
        return service.message(self.learner, self.project, self.session, sent, watch)

    def standing(self) -> tuple[list[tuple[object, object]], object]:
        """Every mark with its assistance, and the goal's level."""
        attempts = memory.list_records(self.adult, self.project, RecordQuery(kind="attempt"))
        level = memory.goal_state(self.adult, self.project, self.goal).level
        return [(each.outcome, each.assistance) for each in attempts.results], level
