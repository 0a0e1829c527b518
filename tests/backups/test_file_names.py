import os

import pytest

from tests.hosting.support.command import complaint, karavan
from tests.support.client import Client
from tests.support.servers import ServerThread


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The URL of a database with one room."""
    with ServerThread(tmp_path_factory.mktemp("played")) as server, Client(server.url) as client:
        client.open_room()
    return server.database_url


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KARAVAN_DATABASE_URL", "sqlite:///new.db")
    monkeypatch.setenv("KARAVAN_BACKUP_FOLDER", str(tmp_path / "backups"))
    return tmp_path / "backups"


def test_a_backup_with_no_name_goes_to_the_folder_and_is_found_and_listed_there(played, folder):
    assert "has no backups" in complaint(karavan("restore"))
    said = karavan("backup", database_url=played).stdout
    [file] = folder.iterdir()
    assert said == f"Backed up 1 room to {file}.\n"
    for wrong in (karavan("restore"), karavan("restore", "typo.backup")):
        assert (wrong.exit_code, wrong.stderr.splitlines()[1].split()[0]) == (1, file.name)
    assert karavan("restore", file.name).stdout == "Added 1 room.\n"


def test_a_bare_name_is_in_the_working_folder_unless_that_is_read_only(played, folder, monkeypatch):
    assert karavan("backup", "here.backup", database_url=played).stdout == "Backed up 1 room.\n"
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)
    karavan("backup", "there.backup", database_url=played)
    assert [file.name for file in folder.iterdir()] == ["there.backup"]
    (folder / "here.backup").touch()
    assert karavan("restore", "here.backup").stdout == "Added 1 room.\n"


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_file_in_the_folders_place_is_named(played, folder, command):
    folder.touch()
    assert f"Not a directory: {folder}" in complaint(karavan(command, database_url=played))


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_with_no_folder_a_name_is_asked_for(folder, command):
    assert f"karavan {command} games.backup" in complaint(karavan(command, backup_folder=""))


@pytest.mark.parametrize("read_as", ["cp437", "cp1252", "utf-8"])
@pytest.mark.parametrize("written_as", ["utf-16", "utf-8", "utf-8-sig", "ascii"])
def test_a_backup_that_a_shell_has_taken_for_text_is_known(played, folder, read_as, written_as):
    saved = karavan("backup", "-", database_url=played).stdout_bytes
    spoilt = saved.decode(read_as, "replace").encode(written_as, "replace")
    assert "PowerShell" in complaint(karavan("restore", "-", given=spoilt))
