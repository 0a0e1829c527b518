import pytest

from tests.support.staging import stage


@pytest.fixture
def gather(devices, server, client):
    """Stages a table, with a browser for each seat that is `present`. Gives the seats and those `Player`s."""

    def sit_down(table, present, screen="laptop", **staging):
        seats = stage(server, client, table.state, **staging)
        return seats, [devices.open(screen).sit(seats[number]) for number in present]

    return sit_down
