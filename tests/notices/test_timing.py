"""Quiet hours go by the clock on the wall, in any zone and on the nights when that clock is changed."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.notices import timing
from app.rooms.model.deadline import DAY, HOUR
from app.store.devices import DeviceRow

# Each of the first five changes its clocks on these days. Santiago does so at midnight.
CHANGES = {
    "America/Toronto": ["03-08", "11-01"],
    "Europe/London": ["03-29", "10-25"],
    "Australia/Lord_Howe": ["04-05", "10-04"],
    "Pacific/Auckland": ["04-05", "09-27"],
    "America/Santiago": ["04-05", "09-06"],
    "Asia/Kathmandu": ["12-31"],
}
MINUTES = st.integers(0, 24 * 60 - 1)
UNAMBIGUOUS = st.integers(4 * 60, 23 * 60 - 1)
"""No zone above skips or repeats these times of day."""


def device(zone, start, end):
    return DeviceRow("", "", 0, time_zone=zone, quiet_from=start, quiet_until=end)


@st.composite
def nights(draw, starts, ends):
    """Gives a device, and a moment within a day and a half of a change of its clocks."""
    zone = draw(st.sampled_from(sorted(CHANGES)))
    day = datetime.fromisoformat(f"2026-{draw(st.sampled_from(CHANGES[zone]))}").replace(tzinfo=UTC)
    return device(zone, draw(starts), draw(ends)), day.timestamp() + 60 * draw(st.integers(-2160, 2160))


def is_quiet(moment, row):
    local = datetime.fromtimestamp(moment, ZoneInfo(row.time_zone))
    minute, start, end = local.hour * 60 + local.minute, row.quiet_from, row.quiet_until
    return start <= minute < end if start <= end else not end <= minute < start


@given(nights(UNAMBIGUOUS, UNAMBIGUOUS))
def test_a_notice_goes_in_the_first_minute_that_is_not_quiet(night):
    row, moment = night
    first = next(at for at in range(int(moment), int(moment) + 2 * DAY, 60) if not is_quiet(at, row))
    assert timing.outside_quiet_hours(moment, row) == first


@given(nights(MINUTES, MINUTES))
def test_with_any_hours_it_is_never_brought_forward_nor_held_for_more_than_a_day(night):
    row, moment = night
    assert moment <= timing.outside_quiet_hours(moment, row) <= moment + DAY + HOUR


@given(nights(st.integers(20 * 60, 23 * 60 - 1), st.integers(4 * 60, 10 * 60)))
def test_a_reminder_comes_in_time_and_wakes_nobody(night):
    row, deadline = night
    moment = timing.reminder_moment(deadline, row)
    assert deadline - timing.REMINDER_NOTICE <= moment <= deadline - timing.LEAST_WARNING
    assert not is_quiet(moment, row)


@pytest.mark.parametrize(
    ("deadline", "reminder"),
    [("08T18:00", "08T14:00"), ("08T10:00", "08T08:00"), ("08T08:30", "07T21:00"), ("08T01:00", "07T21:00")],
)
def test_on_the_night_that_is_an_hour_short(deadline, reminder):
    def moment(text):
        return datetime.fromisoformat(f"2026-03-{text}").replace(tzinfo=ZoneInfo(row.time_zone)).timestamp()

    row = device("America/Toronto", 22 * 60, 8 * 60)
    assert timing.reminder_moment(moment(deadline), row) == moment(reminder)
