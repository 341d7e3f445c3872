import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from learnmem import embeddings
from learnmem.jobs.models import Job
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.workspaces.principal import Role
from memory.index.models import Meaning, Wording
from memory.index.services import vectors
from memory.records.models import Ledger
from tests.clients import ago, key, refusal
from tests.conftest import signed_in


def note(project, text, **fields):
    return project.observe(text=text, **fields)["id"]


def chat(project, *lines, **fields):
    session = project.session().id
    return [
        project.observe("message", speaker=who, text=text, session=session, **fields)["id"]
        for who, text in (line.split(": ") for line in lines)
    ]


@pytest.mark.parametrize(
    ("stored", "asked"),
    [
        ("我不懂单位换算", "换算"),
        ("我不懂单位换算", "懂"),
        ("分数のたし算がわかりません", "たし算"),
        ("コンピューターが好き", "ｺﾝﾋﾟｭｰﾀｰ"),
        ("분수를 배웠어요", "분수"),
        ("We went to the café", "cafe"),
        ("We went to the cafe", "CAFÉ"),
        ("Łódź and Straße", "lodz strasse"),
        ("Ελένη read aloud", "ελενη"),
        ("मुझे गणित पसंद है", "गणित"),
        ("She was converting units", "converts"),
        ("Used std::vector for it", "std::vector"),
        ("Salt AND pepper", "AND"),
        ("It's 3/4 of a cup", "3/4"),
        ("Loves 🦕", "🦕"),
        ("A mix of 换算and English", "english"),
    ],
)
def test_a_record_is_found_by_its_words_at_once(project, stored, asked):
    note(project, "Nothing like it: 4 or 3 of something")
    wanted = note(project, stored)
    note(project, "天气很好")
    assert project.search(asked)[0] == wanted


def test_no_punctuation_is_an_error(project):
    wanted = note(project, "The ferry was late")
    for mark in ['"', "*", "'", "\\", "%", "_", "(", "-", ":*", "&|!", "NEAR(", " ", "^", "{a}:"]:
        assert project.search(mark) == []
        assert project.search(f"{mark} ferry {mark}") == [wanted]
    assert project.search(" ".join(f"word{n}" for n in range(240))) == []
    for bad in ({}, {"q": ""}, {"q": "\x00"}, {"q": "a" * 2001}):
        assert refusal(project.send("GET", "/memory/search", **bad), 400) == "q"


def test_a_reply_is_found_by_what_it_answers_but_only_within_its_session(project):
    question, reply = chat(project, "Tutor: Which instrument do you play?", "Ash: The cello")
    [elsewhere] = chat(project, "Ash: Sandwiches")
    assert project.search("instrument") == [question, reply]
    assert reply in project.search("Which instrument does Ash play?")[:2]
    assert elsewhere not in project.search("cello")


def test_dates_outcomes_and_goal_titles_can_be_asked_for(project, goal):
    march = note(project, "Went swimming", occurred_at="2025-03-08T10:00")
    may = note(project, "Went swimming", occurred_at="2025-05-09T10:00")
    assert project.search("swimming on 8 March")[0] == project.search("2025-03-08")[0] == march
    assert project.search("swimming in May")[0] == may
    wrong = project.attempt(goal, "incorrect", text="12")["id"]
    project.attempt(goal, text="14")
    project.attempt(project.goal("Spelling"), "incorrect", text="wierd")
    assert project.search("mistakes with ratios")[0] == wrong


def test_an_instruction_outranks_a_guess_and_the_newer_breaks_a_tie(project):
    instruction = note(project, "Use bar models", topic="instruction", occurred_at=ago(days=200))
    project.observe("inference", text="Use bar models", cites=[instruction])
    newer, older = (note(project, "Likes otters", occurred_at=ago(days=n)) for n in (1, 100))
    assert project.search("bar models")[0] == instruction
    assert project.search("otters") == [newer, older]


def test_filters_apply_before_the_limit(project, goal):
    wanted = project.attempt(goal, text="A ferry, and many other words besides")["id"]
    many = [{"key": key(), "kind": "note", "text": "ferry"} for _ in range(300)]
    project.post("/memory/observe", observations=many)
    assert len(project.search("ferry", limit=7)) == 7
    assert project.search("ferry", kind="attempt,help") == project.search("ferry", goal=goal)
    assert project.search("ferry", goal=goal) == [wanted]
    assert refusal(project.send("GET", "/memory/search", q="a", goal="none"), 404) == "goal"


def test_only_what_stands_is_found(project):
    first = project.observe(text="Likes trains")
    second = project.correct(first, text="Likes boats")["id"]
    assert (project.search("trains"), project.search("boats")) == ([], [second])
    project.forget(second)
    assert project.search("likes") == []
    assert not Wording.objects.exists()


def test_a_learner_finds_nothing_by_words_that_are_for_adults(family, project):
    session = project.session().id
    project.observe("message", text="The divorce is final", audience="adults", session=session)
    project.observe("message", text="Good morning", session=session)
    child = family.add("kit", Role.LEARNER)
    project.post("/shares", person=child.id)
    url = f"/projects/{project.id}/timeline"
    assert "is final" in signed_in(family.admin).get(url, {"q": "divorce"}).text
    assert "Nothing was found" in signed_in(child).get(url, {"q": "divorce"}).text


def test_a_workspace_search_checks_each_source(api, project, outsiders):
    other, closed = api.project("Science"), api.project()
    found = {note(each, "Likes otters"): each.id for each in (project, other)}
    note(closed, "Likes otters"), note(outsiders.api.project(), "Likes otters")
    issued = api.post("/tokens", name="t", projects=[project.id, other.id], grants=["read"])
    reader = type(api)(api.http, issued["token"])
    results = reader.all("/memory/search", q="otters")
    assert {each["record"]["id"]: each["project"] for each in results} == found
    assert len(reader.all("/memory/search", q="otters", projects=other.id)) == 1
    assert reader.send("GET", "/memory/search", q="a", projects=closed.id).status_code == 404
    assert project.holding("observe").root.all("/memory/search", q="otters") == []


def test_another_projects_words_do_not_sway_the_order(api, project):
    note(project, "otters"), note(project, "beavers")
    before = project.search("otters beavers")
    for text in ("beavers", "otters"):
        many = [{"key": key(), "kind": "note", "text": text} for _ in range(30)]
        api.project().post("/memory/observe", observations=many)
        assert project.search("otters beavers") == before


def test_records_from_before_the_index_are_indexed_on_first_use(project):
    wanted = note(project, "Likes otters")
    Wording.objects.all().delete()
    Ledger.objects.update(words_version=0)
    assert project.search("otters") == [wanted]


def test_meaning_follows_when_the_job_has_run(meanings, project):
    wanted = note(project, "Severe peanut allergy")
    note(project, "Finished the long division sheet")
    asked = "Which foods are unsafe?"
    before = project.get("/memory/search", q=asked)
    assert (before["results"], before["freshness"]["pending"]) == ([], 1)
    assert (before["freshness"]["indexed_seq"], before["searched"]["by"]) == (0, ["words"])
    run_due_jobs()
    after = project.get("/memory/search", q=asked)
    assert [each["id"] for each in after["results"]] == [wanted]
    assert after["searched"] == {"by": ["words", "meaning"], "notice": None}
    assert (after["freshness"]["indexed_seq"], after["freshness"]["pending"]) == (2, 0)
    assert project.get("/memory/context", q=asked)["background"][0]["id"] == wanted
    call_command("rebuild")
    assert project.search(asked) == [wanted]


@pytest.mark.parametrize(("name", "said"), [("", "switched off"), ("empty", "is not here")])
def test_without_the_model_search_goes_on_by_words(settings, tmp_path, project, name, said):
    settings.EMBEDDINGS = name and str(tmp_path)
    wanted = note(project, "Likes otters")
    run_due_jobs()
    found = project.get("/memory/search", q="otters")
    assert [each["id"] for each in found["results"]] == [wanted]
    assert said in found["searched"]["notice"]
    assert [found["freshness"][n] for n in ("indexed_seq", "pending", "failed")] == [1, 0, 0]


def test_a_change_of_model_indexes_everything_again(meanings, settings, tmp_path, project):
    many = [{"key": key(), "kind": "note", "text": f"Sum {n}"} for n in range(205)]
    project.post("/memory/observe", observations=many)
    wanted = note(project, "Severe peanut allergy")
    run_due_jobs()
    old = set(Meaning.objects.values_list("id", flat=True))
    tokenizer, weights = embeddings._files(meanings, download=False)
    (tmp_path / "tokenizer.json").symlink_to(tokenizer)
    (tmp_path / "model.onnx").symlink_to(weights)
    settings.EMBEDDINGS = str(tmp_path)
    found = project.get("/memory/search", q="unsafe foods")
    assert (found["results"], found["freshness"]["indexed_seq"]) == ([], 0)
    vectors.schedule_indexing()
    run_due_jobs()
    assert project.search("unsafe foods") == [wanted]
    assert Meaning.objects.exclude(id__in=old).count() == Meaning.objects.count() == 206


def test_what_is_forgotten_while_the_model_runs_gets_no_vector(meanings, project, monkeypatch):
    going, model = note(project, "A secret"), embeddings.load()
    embed = model.embed
    monkeypatch.setattr(model, "embed", lambda text: (project.forget(going), embed(text))[1])
    run_due_jobs()
    assert not Meaning.objects.exists()


def test_forgetting_leaves_no_term_in_the_full_text_index(meanings, project):
    going = note(project, "Quetzalcoatl")
    note(project, "Stays")
    run_due_jobs()
    [term, *_] = Wording.objects.get(record=going).terms.split()

    def is_held():
        table = "index_words_data" if connection.vendor == "sqlite" else "index_wording"
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT * FROM {table}")
            return term[4:] in str(cursor.fetchall())

    assert is_held()
    project.forget(going)
    run_due_jobs()
    assert not is_held()
    assert not Meaning.objects.filter(record=going).exists()


def test_the_number_of_queries_is_fixed(meanings, project, goal):
    def counts():
        run_due_jobs()
        calls = {
            "search": lambda: project.search("ferry to the island"),
            "context": lambda: project.get("/memory/context"),
            "narrowed": lambda: project.get("/memory/context", goal=goal, q="ferry"),
            "observe": lambda: project.attempt(goal, text="ferry", item=key()),
        }
        project.observe()  # the first write after a lull also adds the job that indexes
        found = {}
        for name, call in calls.items():
            with CaptureQueriesContext(connection) as queries:
                call()
            found[name] = sum(q["sql"][:5] not in ("BEGIN", "COMMI") for q in queries)
        return found

    project.attempt(goal, text="ferry")
    few = counts()
    many = [{"key": key(), "kind": "attempt", "text": "ferry", "goals": [goal]} for _ in range(60)]
    project.post("/memory/observe", observations=many)
    assert counts() == few == {"search": 11, "context": 22, "narrowed": 28, "observe": 16}


def test_a_worker_without_the_model_leaves_the_vectors(meanings, settings, tmp_path, project):
    note(project, "Severe peanut allergy")
    run_due_jobs()
    settings.EMBEDDINGS = str(tmp_path)
    note(project, "Likes otters")
    run_due_jobs()
    assert Meaning.objects.count() == 1
    settings.EMBEDDINGS = meanings
    Job.objects.create(kind="index", project_id=project.id, processor_version=1, attempts=8)
    vectors.schedule_indexing()
    run_due_jobs()
    assert Meaning.objects.count() == 2


def test_a_flood_hides_no_instruction_and_the_context_says_what_it_left(project):
    wanted = project.observe(topic="instruction", text="No timer for the spelling work")["id"]
    many = [{"key": key(), "kind": "attempt", "text": "The spelling work"} for _ in range(210)]
    many += [
        {"key": key(), "kind": "note", "topic": "instruction", "text": "Sit"} for _ in range(60)
    ]
    project.post("/memory/observe", observations=many)
    assert wanted in project.search("spelling")
    context = project.get("/memory/context", budget=32_000)
    assert wanted in [each["id"] for each in context["background"]]
    assert context["truncated"]
    assert list(context["left_out"]) == ["evidence"]
