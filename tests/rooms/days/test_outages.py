import pytest

from app.rooms.model.deadline import HOUR, Deadline
from app.store.uptime import Outage


def hour_after(*outages):
    """Gives the hour of a deadline that was set at hour 100 for hour 124."""
    known = [Outage(began * HOUR, ended * HOUR) for began, ended in outages]
    moved = Deadline(124 * HOUR, 100 * HOUR).after(known)
    assert moved.after(known) == moved, "An outage is made up for once."
    return moved.at / HOUR


@pytest.mark.parametrize(
    ("outages", "hour"),
    [
        ([(90, 99)], 124),
        ([(125, 200)], 124),
        ([(102, 105)], 127),
        ([(90, 105)], 129),
        ([(123, 200)], 212),
        ([(123, 200), (211, 300)], 301),
        ([(0, 500)], 524),
    ],
)
def test_an_outage_is_given_back_with_one_fair_chance(outages, hour):
    assert hour_after(*outages) == hour


def test_time_runs_out_even_on_a_server_that_is_on_for_four_hours_each_evening():
    nights = [(104 + 24 * day, 124 + 24 * day) for day in range(30)]
    assert hour_after(*nights) == 104 + 24 * 6
