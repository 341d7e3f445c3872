"""The topic map's layout and its page."""

import random
from itertools import combinations, pairwise

from teaching.reports.rules import HEIGHT, WIDTH, drawings


def test_no_box_overlaps_another_and_no_arrow_passes_behind_one():
    chance = random.Random(5)
    for _ in range(100):
        names = [str(number) for number in range(chance.randint(2, 14))]
        builds_on = {
            g: chance.sample(names[:n], min(n, chance.randint(0, 3))) for n, g in enumerate(names)
        }
        drawn = drawings(builds_on)
        assert sum(len(each.arrows) for each in drawn) == sum(map(len, builds_on.values()))
        for drawing in drawn:
            at = drawing.corners
            assert all(at[before][1] < at[goal][1] for goal in at for before in builds_on[goal])
            assert all(0 <= x <= drawing.width - WIDTH for x, _y in at.values())
            assert all(
                a[1] != b[1] or abs(a[0] - b[0]) > WIDTH for a, b in combinations(at.values(), 2)
            )
            for (x, top), (_x, bottom) in (p for arrow in drawing.arrows for p in pairwise(arrow)):
                passing = [left for left, y in at.values() if y == top and bottom - top == HEIGHT]
                assert not any(left <= x <= left + WIDTH for left in passing)


def test_the_map_labels_every_goal_by_level(admin, project, runtime, goal):
    project.goal("Rates", prerequisites=[goal])
    project.goal("Alone")
    runtime.attempt(goal, assistance="hint")
    page = admin.get(f"/projects/{project.id}/map").text
    assert (page.count('class="topic unknown"'), page.count('class="topic with_help"')) == (2, 1)
    assert "It builds on: Ratios" in page
