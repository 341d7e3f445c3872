import logging
import threading
from datetime import timedelta

import pytest
from django.db import transaction

from learnmem.jobs.models import Job
from learnmem.jobs.services import lanes, queue, runner
from learnmem.logs import NoContentFormatter
from learnmem.workspaces.models import Workspace
from tests.conftest import at_once, later
from tests.servers import eventually


@pytest.fixture
def job(project, monkeypatch):
    def job(run, own_threads=0, **options):
        monkeypatch.setitem(
            queue.processors, "test", queue.Processor(1, run, own_threads=own_threads)
        )
        with transaction.atomic():
            queue.enqueue("test", project.id, **options)
        return Job.objects.latest("created_at").id

    return job


def freshness(project):
    found = project.get("/memory/context")["freshness"]
    return found["pending"], found["failed"]


def save_a_result(lease):
    with transaction.atomic():
        Workspace.objects.create(name="result")
        lease.finish()


def results():
    return Workspace.objects.filter(name="result").count()


def test_a_job_runs_once_however_many_workers_wake(project, job):
    job_id = job(save_a_result)
    assert freshness(project) == (1, 0)
    at_once(*[lambda: runner.run_job(job_id)] * 4)
    assert (results(), freshness(project)) == (1, (0, 0))


def test_waiting_jobs_merge_and_the_earlier_time_wins(project, job):
    first = job(save_a_result, delay=timedelta(minutes=30))
    assert (runner.due_jobs(), freshness(project)) == ([], (0, 0))
    assert job(save_a_result) == first
    assert runner.due_jobs() == [first]


def test_a_worker_whose_lease_lapsed_cannot_commit(job):
    def stall_once(lease):
        if Job.objects.get().attempts == 1:
            with later(minutes=3):
                runner.run_due_jobs()
        save_a_result(lease)

    runner.run_job(job(stall_once))
    assert results() == 1


def test_a_failing_job_backs_off_then_gives_up_visibly_and_logs_no_content(project, job, caplog):
    secret = "what the child wrote"

    def fail(lease):
        raise ValueError(secret)

    job(fail)
    runner.run_due_jobs()
    assert (Job.objects.get().attempts, freshness(project)) == (1, (1, 1))
    for hours in range(1, 12):
        with later(hours=hours):
            runner.run_due_jobs()
    assert (Job.objects.get().attempts, freshness(project)) == (runner.MAX_ATTEMPTS, (0, 1))
    [entry, *_] = [record for record in caplog.records if record.levelno == logging.ERROR]
    entry.exc_text = None
    line = NoContentFormatter().format(entry)
    assert "ValueError" in line
    assert secret not in line + str(list(Job.objects.values()))

    job(save_a_result)
    with later(hours=13):
        runner.run_due_jobs()
    assert freshness(project) == (0, 0)


def test_a_worker_leaves_a_job_for_a_newer_processor(job):
    job(save_a_result)
    Job.objects.update(processor_version=2)
    assert runner.due_jobs() == []


def test_a_long_job_keeps_its_lease(job, monkeypatch):
    monkeypatch.setattr(runner, "RENEWED_EVERY", timedelta(milliseconds=10))

    def outlast_the_lease(lease):
        first = Job.objects.get().run_at
        eventually(lambda: Job.objects.get().run_at > first)
        save_a_result(lease)

    runner.run_job(job(outlast_the_lease))
    assert results() == 1


def test_a_slow_kind_of_job_does_not_keep_its_worker(job, monkeypatch):
    monkeypatch.setattr(lanes, "IDLE_SECONDS", 0)  # or its connection would outlast the database
    may_end = threading.Event()
    job_id = job(lambda lease: may_end.wait(60) and save_a_result(lease), own_threads=1)
    lanes.dispatch(job_id)
    lanes.dispatch(job_id)
    assert results() == 0
    may_end.set()
    assert eventually(results) == 1


def test_a_lane_keeps_an_idle_thread_and_adds_one_when_that_is_busy(monkeypatch):
    ran_on, together = {}, threading.Barrier(2, timeout=10)

    def run(job_id):
        if job_id != "alone":
            together.wait()
        ran_on[job_id] = threading.current_thread()

    monkeypatch.setattr(lanes, "run_job", run)
    lane = lanes.Lane(2)
    lane.add("alone")
    eventually(lambda: ran_on)
    lane.add("one")
    lane.add("other")
    eventually(lambda: len(ran_on) == 3)
    assert ran_on["alone"] in (ran_on["one"], ran_on["other"])
