"""What coaches, parents and authors write about a child, and how they change their minds."""

from functools import partial

from hypothesis import strategies as st

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.projects.models import GoalVersion
from tests.clients import Project, ago, key
from tests.promises.household import MISKEYED, records, words_in, words_in_context
from tests.promises.model import ANY, MOST_PROJECTS, Model, action, pick
from tests.teaching.authoring.test_drafts import Draft

OUTCOMES = st.lists(st.sampled_from(["correct", "incorrect", "partial"]), min_size=1, max_size=4)


class Coaching(Model):
    def one_of(self, which, otherwise, **filters):
        """Picks such a record. If there is none, `otherwise` is done to make one."""
        if not records(**filters):
            otherwise()
        return pick(records(**filters), which)

    def guess(self, which):
        coach = partial(self.coach, which, 3, ["correct"], is_trusted=True)
        return self.one_of(which, coach, kind="inference", valid_until=None)

    @action(
        times=2, who=ANY, days=st.sampled_from([3, 0, 40]), then=OUTCOMES, is_trusted=st.booleans()
    )
    def coach(self, who, days, then, is_trusted):
        """A slip in one item, twice helped by one method, a guess, and a remark to quote."""
        project = self.choose(who)
        goal, label = self.home.piece(project), self.word(project, "label", is_kept=False)
        coach = project.holding("observe", "read", *["attest"] * is_trusted)
        session, takes = coach.session(), self.rests_on.setdefault(label, set())
        same = {"item": label, "session": session.id}
        for place, outcome in enumerate(["incorrect", "incorrect", *then]):
            helped, played = (ago(days=days, seconds=20 - 2 * place - n) for n in (0, 1))
            if place < 2:
                takes.add(word := self.word(project, "help"))
                coach.observe(
                    "help", goals=[goal], text=word, method=label, occurred_at=helped, **same
                )
            takes.add(word := self.word(project, "take"))
            slip = {} if outcome == "correct" else {"mistake": f"rushed {label}"}
            figures = {f"tempo {label}": 60 + place, word: 1, "seconds": 90 - place}
            own = {"text": word, "setting": word, "measures": figures, "occurred_at": played}
            take = coach.attempt(goal, outcome, **own, **slip, **same)
        guess = self.word(project, "guess")
        self.rests_on[guess] = {word}
        coach.observe(
            "inference", text=f"Rushes {guess}", goals=[goal], item=word, cites=[take["id"]]
        )
        said = self.word(project, "chat")
        coach.observe(
            "message", speaker="learner", text=f"My wrist is sore {said}", session=session.id
        )
        session.close()
        run_due_jobs()
        assert said in words_in(project.records(theme="session", status="active"))
        if project.get(f"/goals/{goal}")["version"] > 1:  # late takes may have been set apart
            return
        concluded = project.records(kind="inference", status="active")
        assert label in {each["method"] for each in concluded} & {
            each["item"] for each in concluded
        }

    @action(who=ANY)
    def note(self, who):
        project, teacher = self.choose(who), self.home.teacher
        theirs = Project(self.home.family.token_of(teacher), project.id)
        if theirs.send("GET", "").is_success:
            theirs.observe(text=self.word(project, "teacher's note"), topic="interest")
        else:
            project.observe(text=self.word(project, "note"), topic="interest")

    @action(who=ANY, whom=st.sampled_from(["everyone", "learner", "everyone, then not"]))
    def prefer(self, who, whom):
        """It reaches the child's other Project at once, and a sibling when an adult says so."""
        project, projects = self.choose(who), self.home.projects
        sibling = [p for p in projects if self.origin[p.id] != self.origin[project.id]]
        linked = [p for p in projects if p.get()["learner"] == project.get()["learner"]]
        linked += (
            [self.enrol(like=project)] if len(linked) == 1 and len(projects) < MOST_PROJECTS else []
        )
        word = self.word(project, "note")
        note = project.observe(text=f"Count aloud {word}", topic="preference")
        assert all((project.id, word) in words_in_context(each) for each in linked)
        assert not any((project.id, word) in words_in_context(each) for each in sibling)
        reach = f"/memory/records/{note['id']}/reach"
        project.post(reach, is_global=True, global_for=whom.partition(",")[0])
        if whom == "everyone":
            self.for_everyone.add(word)
            assert all((project.id, word) in words_in_context(each) for each in sibling)
        elif whom != "learner":
            project.post(reach, is_global=False)

    @action(which=ANY, is_replaced=st.booleans())
    def end(self, which, is_replaced):
        note = self.one_of(which, partial(self.note, which), kind="note", valid_until=None)
        project = self.open(note)
        if is_replaced:
            word = self.word(project, "note")
            project.observe(text=word, topic=note.topic, supersedes=note.id)
            self.hidden |= {(project.id, word)} if note.audience == "adults" else set()
        else:
            project.correct(project.record(note.id), valid_until=ago(seconds=0))
        self.ended.add((project.id, max(words_in(note.text))))

    @action(which=ANY)
    def resume(self, which):
        end = partial(self.end, which, is_replaced=True)
        record = self.one_of(which, end, valid_until__isnull=False)
        project, word = self.open(record), max(words_in(record.text))
        project.correct(project.record(record.id), valid_until=None)
        self.ended.remove((project.id, word))
        assert record.audience == "adults" or (project.id, word) in words_in_context(project)

    @action(which=ANY)
    def instruct(self, which):
        """It sets aside the coach's guess, and every other that is open."""
        guess = self.guess(which)
        project = self.open(guess)
        found = project.records(theme="misconception", status="active", ended=False)
        named = [guess.id, *(each["id"] for each in found)]
        text = f"It is deliberate {self.word(project, 'note')}"
        project.observe(text=text, topic="instruction", sets_aside=named)
        self.ended.add((project.id, max(words_in(guess.text))))
        run_due_jobs()
        assert not project.records(theme="misconception", status="active", ended=False)

    @action(
        which=ANY,
        keeps=st.sampled_from([True, None, False]),
    )
    def edit_goal(self, which, keeps):
        """Its importance moves no level. Whether old work counts may be answered later."""
        project = self.open(self.guess(which))
        goal = self.home.piece(project)

        def change(**changes):
            version = project.get(f"/goals/{goal}")["version"]
            project.patch(f"/goals/{goal}", expected_version=version, **changes)
            return project.state(goal)["level"], project.state(goal)["reported_level"]

        levels = change()
        assert change(importance=which % 11) == levels
        change(title=f"Piece {self.word(project, 'title', is_kept=False)}")
        run_due_jobs()
        after = change(
            title=f"Piece {self.word(project, 'title', is_kept=False)}", keeps_evidence=keeps
        )
        assert keeps or after == ("unknown", "unknown")
        change(keeps_evidence=which % 3 > 0)

    @action(which=ANY, is_whole=st.booleans())
    def erase_goal(self, which, is_whole):
        """Or only its earlier titles. The work on it stays, and so does an imported copy's goal."""
        edits = GoalVersion.objects.filter(number__gt=1).order_by("created_at")
        if not edits.exists():
            self.edit_goal(which, keeps=True)
        goal = pick(list(edits), which).goal
        project = self.open(goal)
        titles = words_in(project.get(path := f"/goals/{goal.id}"))
        staying = set() if is_whole else words_in(project.get(path)["title"])
        project.delete(path if is_whole else f"{path}/earlier-titles")
        elsewhere = GoalVersion.objects.exclude(goal=goal.id).values_list("title")
        self.forgotten |= titles - staying - words_in(list(elsewhere))

    @action(who=ANY)
    def fix_key(self, who):
        """A right answer is refused, a guess and "Show me" follow, and then the key is mended."""
        session = self.home.sitting(project := self.choose(who))
        draft, step = Draft(self.home.api, self.home.template), session.steps[MISKEYED]
        right = str(int(draft.steps[MISKEYED]["answer"]["value"]) + 1)
        session.answer(step, right)
        session.answer(step, self.word(project, "sum"))
        session.send("POST", "/reveal", {"key": key(), "step": step})
        draft.change(MISKEYED, answer={"type": "number", "value": right})
        draft.publish(remark=True)
        marks = {r["text"]: r["outcome"] for r in project.records(kind="attempt", status="active")}
        assert marks[right] == "correct"
