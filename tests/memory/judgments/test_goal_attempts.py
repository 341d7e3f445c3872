"""A goal's attempts over time."""


def test_a_goals_attempts_are_as_the_rules_read_them(project, runtime, goal):
    other = project.goal("Rates")
    runtime.attempt(other, "incorrect", item="a")
    runtime.observe("attempt", goals=[goal, other], outcome="correct", assistance="none", item="a")
    runtime.attempt(goal, "incorrect", audience="adults")
    project.attempt(goal)

    def read(client, path):
        return [(each["result"], each["is_observed"]) for each in client.all(path)]

    everything = [("helped", True), ("missed", True), ("alone", False)]
    assert read(project, f"/goals/{goal}/attempts") == everything
    assert read(project.holding("learn"), f"/own/goals/{goal}/attempts") == everything[::2]
