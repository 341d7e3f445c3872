import numpy as np
import pytest
from django.db import connection

from memory.index.models import Meaning
from memory.index.services.databases import cosines

QUERY = np.array([0.6, 0.8, 0], np.float32)


def save(project, *vectors):
    for position, vector in enumerate(vectors, 1):
        record = project.observe()["id"]
        Meaning.objects.create(
            record_id=record, project_id=project.id, position=position, vector=vector
        )


def test_a_vector_is_stored_as_the_first_release_stored_it(project):
    save(project, np.array([0.6, -0.8, 0], np.float32))
    released = {"sqlite": b"\x4c\x9a\x00", "postgresql": "[0.6,-0.8,0]"}[connection.vendor]
    with connection.cursor() as cursor:
        cursor.execute("SELECT vector FROM index_meaning")
        assert cursor.fetchall() == [(released,)]
    assert Meaning.objects.get().vector == pytest.approx([0.6, -0.8, 0], abs=0.005)


def test_cosines_cover_the_newest_and_the_named_but_no_vector_of_another_size(project):
    save(project, [1, 0, 0], [0, 0, 1], [0, -1, 0], [1, 0], QUERY)
    positions, found = cosines(project.id, QUERY, after=2, also=[1, 5])
    assert positions.tolist() == [1, 3, 5]
    assert found == pytest.approx([0.6, -0.8, 1], abs=0.005)
    assert [len(each) for each in cosines(project.id, QUERY, after=5)] == [0, 0]
