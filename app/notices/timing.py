"""Chooses when a notice is sent, by the quiet hours and the time zone of its device."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from app.rooms.model.deadline import HOUR
from app.store.devices import DeviceRow

REMINDER_NOTICE = 20 * HOUR
"""A reminder's moment is chosen this long before its deadline, which is in time to go before any night."""
USUAL_WARNING = 4 * HOUR
LEAST_WARNING = HOUR


def _quiet_around(moment: float, device: DeviceRow) -> tuple[float, float] | None:
    """Gives the start and end of the quiet hours in which a moment falls."""
    zone = ZoneInfo(device.time_zone)
    today = datetime.combine(datetime.fromtimestamp(moment, zone), time(), zone)
    length = timedelta(minutes=(device.quiet_until - device.quiet_from) % (24 * 60))
    for midnight in (today - timedelta(days=1), today):
        # These sums go by the clock on the wall, so they hold on the night that it changes.
        start = midnight + timedelta(minutes=device.quiet_from)
        if start.timestamp() <= moment < (start + length).timestamp():
            return start.timestamp(), (start + length).timestamp()
    return None


def outside_quiet_hours(moment: float, device: DeviceRow) -> float:
    quiet = _quiet_around(moment, device)
    return quiet[1] if quiet else moment


def reminder_moment(deadline: float, device: DeviceRow) -> float:
    """One that would fall in the night comes in the morning, or if that is too late, the evening before."""
    usual = deadline - USUAL_WARNING
    if not (quiet := _quiet_around(usual, device)):
        return usual
    start, end = quiet
    return end if end <= deadline - LEAST_WARNING else start - LEAST_WARNING
