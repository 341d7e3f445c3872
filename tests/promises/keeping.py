"""How adults hide, share, erase, move and restore what is kept."""

from hypothesis import strategies as st

from learnmem.backups.services.backup import back_up
from learnmem.jobs.services.runner import run_due_jobs
from memory.restore.services.restore import restore
from tests.clients import key
from tests.databases import dump
from tests.promises.household import (
    records,
    tombstones,
    words_in,
)
from tests.promises.model import ANY, MOST_PROJECTS, Model, action, has_words, pick


class Keeping(Model):
    @action(has_words, times=2, which=ANY)
    def hide(self, which):
        chosen = pick(records(), which)
        project = self.open(chosen)
        word = max(words_in(chosen.text))
        while seen := records(project=project.id, text__contains=word, audience="everyone"):
            project.correct(project.record(seen[-1].id), audience="adults")
        self.hidden.add((project.id, word))
        here = {each for where, each in self.hidden if where == project.id}
        self.hidden |= {(project.id, label) for label in self.labels_of(here)}

    @action(who=ANY)
    def share(self, who):
        """Or stop sharing."""
        project = self.choose(who)
        is_shared = project.id in self.shared
        project.post("/shares", person=self.home.teacher.id, **{"grants": []} if is_shared else {})
        self.shared ^= {project.id}
        self.unshared |= {project.id} if is_shared else set()

    @action(has_words, times=3, which=ANY, is_whole_session=st.booleans())
    def forget(self, which, is_whole_session):
        chosen = pick(records(), which)
        project = self.open(chosen)
        selection, selected = {"records": [chosen.id]}, [chosen]
        if is_whole_session and chosen.session_id:
            selection, selected = {"session": chosen.session_id}, records(session=chosen.session_id)
        words = {max(words_in(record.text)) for record in selected}
        before = tombstones()
        preview = project.post("/memory/forget/preview", **selection)
        receipt = project.post("/memory/forget", key=key(), **selection)
        assert tombstones() - before == set(preview["records"])
        assert receipt["other_projects"] == [each["project"] for each in preview["elsewhere"]]
        own = {w for w in words if self.origin[self.author[w]] == self.origin[project.id]}
        assert not words & words_in([record.text for record in records(project=project.id)])
        gone = self.lose(self.built_on(words))
        self.forgotten |= own | gone
        self.forgotten |= self.labels_of(self.forgotten)
        assert not words_in(dump()) & self.forgotten  # before any job has run
        run_due_jobs()
        assert self.home.api.get(f"/erasures/{receipt['id']}")["verified_at"]

    @action(who=ANY, what=st.sampled_from(["teacher", "project", "child"]))
    def remove(self, who, what):
        api, project = self.home.api, self.choose(who)
        if what == "teacher":
            api.delete(f"/people/{self.home.teacher.id}")
            notes = {word for word in self.kept if self.kind[word] == "teacher's note"}
            self.forgotten |= self.lose(notes)
            self.shared.clear()
            return
        path = project.prefix if what == "project" else f"/learners/{project.get()['learner']}"
        going = api.get(f"{path}/extent")["projects"]
        theirs = {word for word, author in self.author.items() if author in going}
        held = words_in([record.text for record in records(project__in=going)])
        others = words_in([r.text for r in records() if r.project_id not in going])
        receipt = api.delete(path)
        posters = {word for word in theirs if self.kind[word] == "poster"}
        gone = self.lose(theirs | (held - others) | self.built_on(posters))
        for _path, kept, *_rest in self.backups:  # a restore removes them again
            kept -= gone
        if what == "child" or not receipt["copies"]:
            self.forgotten |= theirs
        self.last = self.enrol()

    @action(who=ANY)
    def export(self, who):
        project = self.choose(who)
        self.exports.append((project.id, project.send("GET", "/export").content, {*self.ended}))

    @action(lambda self: self.exports and len(self.home.projects) < MOST_PROJECTS, which=ANY)
    def import_(self, which):
        source, content, ended = pick(self.exports, which)
        response = self.home.api.upload(content)
        if response.status_code == 409:
            assert "deleted" in response.text
            return
        self.last = self.home.project(response.json()["id"])
        self.origin[self.last.id] = self.origin[source]
        self.hidden |= {(self.last.id, word) for where, word in self.hidden if where == source}
        self.ended |= {(self.last.id, w) for where, w in ended & self.ended if where == source}

    @action()
    def back_up(self):
        back_up(path := self.folder / f"{len(self.backups)}.zip")
        self.backups.append((path, set(self.kept), set(self.shared), set(self.hidden)))

    @action(lambda self: self.backups, which=ANY)
    def restore(self, which):
        path, kept, shared, hidden = pick(self.backups, which)
        restore(path, None, without_journal=False, replace=True)
        self.kept, self.hidden = kept - self.forgotten, self.hidden | hidden
        self.shared = {share.project_id for share in self.home.teacher.share_set.all()}
        assert self.shared <= shared
        self.last = self.home.projects[-1] if self.home.projects else self.enrol()
