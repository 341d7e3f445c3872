from django.core.files.storage import default_storage

from learnmem.files import store
from learnmem.files.media import Media
from learnmem.files.models import Blob
from learnmem.jobs.services.runner import run_due_jobs
from tests.conftest import later

POSTER = Media("poster.txt", b"Private", "text/plain")


def verified_at(api, receipt):
    run_due_jobs()
    return api.get(f"/erasures/{receipt['id']}")["verified_at"]


def left_by_a_killed_server():
    """Its path."""
    blob = Blob.objects.create(media_type=POSTER.media_type)
    store.put_back(blob.id, POSTER.content)
    return f"{blob.id[:2]}/{blob.id}"


def test_the_copy_that_a_killed_upload_left_is_gone_once_verified(api, project):
    path = left_by_a_killed_server()
    assert default_storage.exists(path)
    assert verified_at(api, project.forget(project.observe()["id"]))
    assert not default_storage.exists(path)


def test_a_receipt_waits_for_an_earlier_upload_and_leaves_its_file_alone(api, project):
    path = left_by_a_killed_server()
    with store.storing([POSTER]) as [file]:
        receipt = project.forget(project.observe()["id"])
        assert not verified_at(api, receipt)
        assert store.read(file.id, file.name) == POSTER
    with later(seconds=10):
        assert verified_at(api, receipt)
    assert not default_storage.exists(path)


def test_a_receipt_does_not_wait_for_a_later_upload(api, project):
    receipt = project.forget(project.observe()["id"])
    with store.storing([POSTER]) as [file]:
        assert verified_at(api, receipt)
        assert store.read(file.id, file.name) == POSTER
