from app.store import tables
from tests.hosting.support.command import karavan
from tests.support.staging import execute


def names(club):
    return [each["name"] for each in club.shown()["members"] if not each["left"]]


def organisers(club):
    return [each["id"] for each in club.shown()["members"] if each["organiser"]]


def set_column(server, club, **values):
    execute(server, tables.clubs.update().where(tables.clubs.c.key == club.key).values(values))


def back_up(server):
    made = karavan("backup", "-", database_url=server.database_url)
    assert made.exit_code == 0, made.output
    return made.stdout_bytes


def restore(backup, url, *options):
    done = karavan("restore", "-", *options, given=backup, database_url=url)
    assert done.exit_code == 0, done.output
    return done.stdout
