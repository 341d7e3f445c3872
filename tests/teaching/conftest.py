import pytest


@pytest.fixture
def step(goal):
    return {
        "prompt": "What is {a} × 10?",
        "numbers": {"a": [3, 4, 5, 6]},
        "setting": "tables",
        "goals": [goal],
        "answer": {"type": "number", "value": "a * 10"},
        "hints": [{"rung": rung, "text": f"Hint {rung}"} for rung in range(1, 7)],
    }


@pytest.fixture
def start(project):
    """Add an activity of these steps, and open a session of it as the learner."""

    def start(*steps):
        activity = project.post("/activities", title="Tables", steps=steps)
        session = project.holding("learn").session(activity["id"])
        session.activity, session.steps = activity["id"], [s["id"] for s in activity["steps"]]
        return session

    return start
