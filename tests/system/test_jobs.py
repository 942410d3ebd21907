import threading

import pytest

from game.engine.limits import InputError
from game.system.jobs import Jobs


def test_the_result_arrives_on_the_main_thread():
    jobs, seen = Jobs(), []
    jobs.start(
        lambda _: threading.current_thread(), lambda worker: seen.extend([worker, threading.current_thread()])
    )
    jobs.wait()
    assert seen[0] is not seen[1] is threading.current_thread()


def test_cancelling_stops_endless_work_and_delivers_nothing():
    def endless(on_progress):
        while True:
            on_progress(0.5)

    jobs = Jobs()
    jobs.start(endless, lambda _: pytest.fail("delivered")).cancel()
    jobs.wait()
    assert not jobs.busy


def test_bad_input_is_refused_and_any_other_error_is_raised():
    def refuse(_):
        raise InputError("too many words")

    jobs, reasons = Jobs(), []
    jobs.start(refuse, refused=reasons.append)
    jobs.wait()
    assert reasons == ["too many words"]
    jobs.start(lambda _: 1 / 0, refused=reasons.append)
    with pytest.raises(ZeroDivisionError):
        jobs.wait()
