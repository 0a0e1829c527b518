"""What is tried, in order. Each step sets up what it needs, in a guest where `install` has once run."""

from tests.hosting.guest.steps import backups, elsewhere, https, running

_ALL = (
    running.install,
    running.healthy,
    running.game,
    running.down_and_up,
    running.reboot,
    running.power_cut,
    backups.scheduled_backup,
    running.tools,
    backups.new_machine,
    https.https,
    backups.upgrade,
    elsewhere.podman,
    elsewhere.systemd,
)
STEPS = {step.__name__.replace("_", "-"): step for step in _ALL}
