"""The transition table, and the cases that other products get wrong."""

import pytest

from tests.clients import ago
from tests.conftest import later

MOVES = {
    "+": ("correct", "none"),
    "-": ("incorrect", "none"),
    "~": ("partial", "none"),
    "h": ("correct", "hint"),
    "w": ("correct", "worked_example"),
    "?": ("correct", "unknown"),
    "s": ("correct", "answer_shown"),
    "u": ("ungraded", "none"),
}


def play(client, goal, moves, **fields):
    """Each move is on a new item."""
    for move in moves:
        client.attempt(goal, *MOVES[move], **fields)
    return client.state(goal)


def test_no_evidence_is_not_seen_yet(project, goal):
    state = project.state(goal)
    assert {
        state[f] for f in ("level", "reported_level", "assistance", "retention", "transfer")
    } == {"unknown"}
    assert (state["sufficiency"], state["estimate"], state["last_seen_at"]) == ("none", None, None)


@pytest.mark.parametrize(
    ("moves", "level"),
    [
        ("u", "unknown"),
        ("-", "not_yet"),
        ("~", "getting_there"),
        ("s", "not_yet"),
        ("h", "with_help"),
        ("?", "with_help"),
        ("hhhhhhhh", "with_help"),
        ("h-", "not_yet"),
        ("-+", "getting_there"),
        ("++", "on_own"),
        ("+-", "getting_there"),
        ("+h", "on_own"),
        ("+?", "on_own"),
        ("+--", "getting_there"),
        ("+---", "not_yet"),
        ("+-h--", "with_help"),
        ("+++++", "secure"),
        ("+++++-", "on_own"),
        ("+++++h", "secure"),
        ("----+++", "getting_there"),
        ("----+++++", "on_own"),
    ],
)
def test_levels(runtime, goal, moves, level):
    assert play(runtime, goal, moves)["level"] == level


@pytest.mark.parametrize(
    ("moves", "trend"),
    [
        ("-", "unknown"),
        ("hh", "needed"),
        ("+h", "needed"),
        ("wh", "fading"),
        ("h+", "fading"),
        ("h+++", "none"),
    ],
)
def test_the_trend_of_help(runtime, goal, moves, trend):
    assert play(runtime, goal, moves)["assistance"] == trend


def test_sufficiency_counts_different_items(runtime, goal):
    assert play(runtime, goal, "+-+", item="same")["sufficiency"] == "thin"
    assert play(runtime, goal, "--")["sufficiency"] == "enough"


def test_one_item_answered_again_and_again_is_one_success(runtime, goal):
    assert play(runtime, goal, "+" * 8, item="q1")["level"] == "on_own"


def test_struggling_with_one_item_is_one_step_down(runtime, goal):
    play(runtime, goal, "+++++")
    assert play(runtime, goal, "---+", item="hard")["level"] == "on_own"


def test_right_after_not_quite_is_with_help(runtime, goal):
    assert play(runtime, goal, "-+", item="q1")["level"] == "with_help"


def test_an_ungraded_try_does_not_use_up_the_first_try(runtime, goal):
    assert play(runtime, goal, "u+", item="q1")["level"] == "on_own"


def test_multiple_choice_alone_is_never_secure(runtime, goal):
    state = play(runtime, goal, "+" * 8, form="choice")
    assert state["level"] == "on_own"
    assert "not multiple choice" in state["because"]
    assert play(runtime, goal, "+")["level"] == "secure"


def test_a_choice_counts_for_less_by_its_chance_of_a_guess(api):
    def state_after(moves, **fields):
        project = api.project()
        return play(project, project.goal(), moves, **fields)

    two, five, typed = (state_after("+", **f) for f in ({"choices": 2}, {"choices": 5}, {}))
    assert [s["reported_level"] for s in (two, five, typed)] == [*["getting_there"] * 2, "on_own"]
    assert state_after("------+", form="choice", choices=2)["reported_level"] == "getting_there"


def test_the_estimate_falls_with_time_and_the_level_does_not(runtime, goal):
    states = [play(runtime, goal, "+++++")]
    for days in (2, 90):
        with later(days=days):
            states.append(runtime.state(goal))
    assert states[0]["estimate"] > states[1]["estimate"] > states[2]["estimate"]
    assert [(s["level"], s["is_stale"]) for s in states[1:]] == [
        ("secure", False),
        ("secure", True),
    ]


@pytest.mark.parametrize(
    ("moves", "said", "reason"),
    [
        ("~", "was partly right", "only partly right"),
        ("+-", "Right without help on 1 of 2", "was not right"),
        ("?", "help not known", "nobody said how much help"),
        ("++hh", "Lately it has taken help", "It took help"),
    ],
)
def test_the_reasons_say_what_happened(runtime, goal, moves, said, reason):
    assert said in play(runtime, goal, moves)["because"]
    assert reason in runtime.all("/memory/review")[0]["reason"]


def test_a_partly_right_answer_says_why_it_counts_as_helped(runtime, goal):
    for assistance, said in (("unknown", "with help not known"), ("hint", "after some help")):
        runtime.attempt(goal, "partial", assistance)
        state = runtime.state(goal)
        assert (state["level"], said in state["because"]) == ("with_help", True)


def test_a_concept_is_secure_only_with_an_accepted_explanation(project, runtime):
    concept = project.goal("Why ratios scale", kind="concept")
    assert play(runtime, concept, "+" * 6)["level"] == "on_own"
    explanation = runtime.attempt(concept, "ungraded", text="Both parts grow together")
    runtime.observe("evaluation", cites=[explanation["id"]], outcome="correct")
    assert project.state(concept)["level"] == "secure"


@pytest.mark.parametrize(
    ("rung", "level"), [(1, "on_own"), (2, "with_help"), (6, "with_help"), (7, "not_yet")]
)
def test_recorded_help_outweighs_a_claim_of_none(runtime, goal, rung, level):
    runtime.observe("help", goals=[goal], item="q1", rung=rung)
    assert play(runtime, goal, "+", item="q1")["level"] == level


def test_a_worked_example_reaches_its_goal_for_that_session_and_half_an_hour(
    project, runtime, goal
):
    session, other_goal = project.session().id, project.goal("Speed")
    runtime.observe("help", goals=[goal], item="q1", rung=5, session=session)
    assert play(runtime, goal, "++", session=session)["level"] == "with_help"
    assert play(runtime, other_goal, "+", session=session)["level"] == "getting_there"
    with later(minutes=29):
        another = project.session().id
        assert play(runtime, goal, "+", session=another)["level"] == "with_help"
    with later(minutes=31):
        assert play(runtime, goal, "+", session=session)["level"] == "with_help"
        assert play(runtime, goal, "+", session=another)["level"] == "getting_there"


def test_a_hint_tied_to_no_item_reaches_only_the_next_attempt(runtime, goal):
    runtime.observe("help", goals=[goal], assistance="hint")
    assert [play(runtime, goal, "+")["level"] for _ in range(2)] == ["with_help", "getting_there"]


def test_successes_either_side_of_midnight_are_not_retention(runtime, goal):
    for time in ("2024-03-01T23:50:00Z", "2024-03-02T00:10:00Z"):
        state = play(runtime, goal, "+", occurred_at=time)
    assert state["retention"] == "unknown"


@pytest.mark.parametrize(
    ("before", "hours", "after", "retention"),
    [
        ("+", 19.9, "+", "unknown"),
        ("+", 20.1, "+", "shown"),
        ("h", 48, "u+", "shown"),
        ("+", 48, "-+", "lapsed"),
        ("+", 48, "h", "lapsed"),
        ("+", 48, "?", "unknown"),
        ("-", 48, "+", "unknown"),
    ],
)
def test_retention(runtime, goal, before, hours, after, retention):
    play(runtime, goal, before, occurred_at=ago(hours=hours))
    assert play(runtime, goal, after)["retention"] == retention


def test_the_latest_retention_check_stands(runtime, goal):
    seen = [
        play(runtime, goal, m, occurred_at=ago(days=9 - 2 * n))["retention"]
        for n, m in enumerate("++-+")
    ]
    assert seen == ["unknown", "shown", "lapsed", "shown"]


def test_help_since_the_break_means_that_retention_was_not_tested(runtime, goal):
    play(runtime, goal, "+", occurred_at=ago(days=3))
    runtime.observe("help", goals=[goal], item="other", rung=4, occurred_at=ago(hours=1))
    assert play(runtime, goal, "+")["retention"] == "unknown"


@pytest.mark.parametrize(
    ("first", "setting", "then", "transfer"),
    [
        ("h", "shop", "+", "shown"),
        ("+", "shop", "-+", "not_shown"),
        ("+", "TAXI", "+", "unknown"),
        ("-", "shop", "+", "unknown"),
    ],
)
def test_transfer(runtime, goal, first, setting, then, transfer):
    play(runtime, goal, first, setting="taxi")
    assert play(runtime, goal, then, setting=setting)["transfer"] == transfer


def test_one_attempt_updates_both_of_its_goals(project, runtime, goal):
    goals = [goal, project.goal("Speed")]
    receipt = runtime.observe("attempt", goals=goals, outcome="correct", assistance="none")
    assert [state["level"] for state in receipt["states"]] == ["on_own", "on_own"]


def test_a_level_moves_only_at_its_own_attempts(project, runtime, goal):
    before = play(runtime, goal, "+++++")
    play(runtime, project.goal("Speed"), "-" * 10)
    after = project.state(goal)
    assert after["level"] == "secure"
    assert after["estimate"] < before["estimate"]


def test_reports_count_apart_and_say_who_gave_them(project, goal):
    state = play(project, goal, "+++++")
    assert (state["level"], state["reported_level"], state["reported_by"]) == (
        "unknown",
        "secure",
        "all",
    )


@pytest.mark.parametrize("kind", ["self_report", "note", "message", "artifact", "evaluation"])
def test_a_claim_moves_no_level(runtime, goal, kind):
    [state] = runtime.observe(kind, goals=[goal], outcome="correct", assistance="none")["states"]
    assert state["level"] == state["reported_level"] == "unknown"


def test_a_report_against_an_observation_is_a_visible_conflict(project, runtime, goal):
    seen, said = runtime.attempt(goal, "incorrect"), project.attempt(goal)
    state = project.state(goal)
    assert state["level"] == "not_yet"
    assert [conflict["records"] for conflict in state["conflicts"]] == [[seen["id"], said["id"]]]
    assert play(runtime, goal, "+")["conflicts"] == []


def test_reported_help_on_an_unaided_item_is_a_conflict(project, runtime, goal):
    runtime.attempt(goal, item="q1")
    project.observe("help", goals=[goal], item="q1", assistance="hint")
    state = project.state(goal)
    assert (state["level"], len(state["conflicts"])) == ("on_own", 1)


def test_while_two_markers_disagree_the_lower_mark_stands(project, runtime, goal):
    work = runtime.observe("artifact", goals=[goal], assistance="none", text="My budget")["id"]
    project.observe("evaluation", cites=[work], outcome="correct")
    state = project.state(goal)
    assert (state["level"], state["reported_level"]) == ("unknown", "on_own")
    runtime.observe("evaluation", cites=[work], outcome="correct")
    harsh = runtime.observe("evaluation", cites=[work], outcome="incorrect")
    state = project.state(goal)
    assert (state["level"], len(state["conflicts"])) == ("not_yet", 1)
    runtime.correct(harsh, outcome="correct")
    state = project.state(goal)
    assert (state["level"], state["conflicts"]) == ("on_own", [])


def test_an_old_secure_says_so_and_comes_up_for_review(runtime, goal):
    assert "weeks ago" not in play(runtime, goal, "+++++")["because"]
    assert runtime.all("/memory/review") == []
    with later(weeks=5, hours=1):
        state = runtime.state(goal)
        assert (state["level"], "5 weeks ago" in state["because"]) == ("secure", True)
        assert [candidate["goal"] for candidate in runtime.all("/memory/review")] == [goal]


def test_the_learners_own_view_leaves_out_adults_only_evidence(project, runtime, goal):
    play(runtime, goal, "+")
    hidden = runtime.attempt(goal, "incorrect", audience="adults")["id"]
    play(runtime, goal, "?")
    learner = project.holding("learn")
    [own] = learner.all("/own/states")
    assert (own["level"], project.state(goal)["level"]) == ("on_own", "getting_there")
    assert hidden not in str([own, learner.all("/own/records")])
    assert learner.send("GET", f"/own/records/{hidden}").status_code == 404


def test_attempts_at_the_same_moment_are_read_cautiously(runtime, goal):
    moment = ago(hours=1)
    assert play(runtime, goal, "--+--", occurred_at=moment)["level"] == "not_yet"
    assert play(runtime, goal, "+-", item="q", occurred_at=ago(minutes=1))["level"] == "with_help"


def test_an_item_is_not_new_for_a_goal_that_is_added_to_it(project, runtime, goal):
    other = project.goal("Speed")
    runtime.observe("help", goals=[goal], item="q", rung=7)
    runtime.observe("attempt", goals=[goal, other], item="q", outcome="correct", assistance="none")
    assert project.state(other)["level"] == "not_yet"


def test_a_reported_mark_cannot_hide_the_help_that_was_seen(project, runtime, goal):
    copied = runtime.attempt(goal, "ungraded", "answer_shown", item="q")
    runtime.attempt(goal, item="q")
    project.observe("evaluation", cites=[copied["id"]], outcome="incorrect")
    assert project.state(goal)["level"] == "not_yet"


def test_a_mark_that_agrees_changes_no_estimate(project, runtime, goal):
    both = [goal, project.goal("Speed")]
    attempt = runtime.observe("attempt", goals=both, outcome="correct", assistance="none")
    runtime.observe("evaluation", cites=[attempt["id"]], outcome="correct")
    assert project.state(goal)["estimate"] == attempt["states"][0]["estimate"]
