import socket

from kombu import Connection

from learnmem.jobs.services import runner
from worker import tasks
from worker.app import app


def test_a_broker_that_is_down_loses_no_write_and_the_sweep_catches_up(project, monkeypatch):
    with socket.socket() as closed, monkeypatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        url = f"redis://127.0.0.1:{closed.getsockname()[1]}"
        patch.setattr(app, "connection_for_write", lambda **options: Connection(url, **options))
        session = project.session()
        project.observe(text="Measured the garden", session=session.id)
        assert session.close()["freshness"]["pending"] == 1

    with app.connection_for_read() as broker, broker.SimpleQueue("learnmem") as messages:
        messages.clear()
        tasks.sweep()
        arguments, *_ = messages.get(timeout=5).payload
    assert arguments == runner.due_jobs()
    tasks.run_job(*arguments)
    assert project.records(kind="summary", session=session.id)
