"""What can be told from reading the files. scripts/try-compose runs them."""

import re
import tomllib
from ipaddress import ip_address, ip_network

import yaml

from app.settings import PREFIX, Settings
from app.store.database import open_database
from tests.support.tools import ROOT


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


# With no .env, each variable has its default.
COMPOSE = yaml.safe_load(re.sub(r"\$\{\w+:-(.*?)\}", r"\1", read("docker-compose.yml")))
KARAVAN, BACKUP_FOLDER, DATABASE, CADDY = COMPOSE["services"].values()


def settings():
    given = {
        name.removeprefix(PREFIX).lower(): value for name, value in KARAVAN["environment"].items() if value
    }
    return Settings(**given)


def test_it_needs_no_env_file_and_hands_on_every_setting_of_one():
    assert "$" not in str(COMPOSE)
    given = {*KARAVAN["environment"], *re.findall(rf"({PREFIX}\w+)=", read("Dockerfile"))}
    assert given == {f"{PREFIX}{name.upper()}" for name in Settings.model_fields}


def test_the_database_is_kept_and_only_karavan_can_reach_it():
    url = open_database(settings().database_url).url
    assert (url.username, url.database) == tuple(
        DATABASE["environment"][f"POSTGRES_{key}"] for key in ("USER", "DB")
    )
    assert KARAVAN["volumes"][0] == f"database-socket:{url.query['host']}"
    assert DATABASE["volumes"] == ["database:/var/lib/postgresql/data", "database-socket:/var/run/postgresql"]
    assert {"database", "database-socket"} <= set(COMPOSE["volumes"])
    assert (DATABASE["network_mode"], DATABASE.get("ports")) == ("none", None)


def test_backups_go_to_a_folder_that_karavan_is_given_and_git_ignores():
    [mount] = BACKUP_FOLDER["volumes"]
    assert KARAVAN["volumes"][1:] == [mount] == [f"./backups:{settings().backup_folder.as_posix()}:z"]
    assert KARAVAN["depends_on"]["backup-folder"] == {"condition": "service_completed_successfully"}
    [user] = re.findall("^USER (.*)", read("Dockerfile"), re.MULTILINE)
    assert user in BACKUP_FOLDER["command"][-1].split()
    assert {"/backups/", "/*.backup"} <= set(read(".gitignore").splitlines())


def test_every_log_is_bounded_by_a_driver_that_podman_has_too():
    logs = [each["logging"] for each in COMPOSE["services"].values()]
    assert all(log["driver"] == "json-file" and log["options"]["max-size"] for log in logs)


def test_caddy_can_be_reached_by_http_3():
    assert "443:443/udp" in CADDY["ports"]


def test_the_manuals_compose_commands_need_nothing_that_powershell_lacks():
    pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs/hosting").glob("*.md"))
    commands = re.findall(r"(?:^|`)([^`\n]*(?:docker|podman) compose[^`\n]*)", pages, re.MULTILINE)
    assert commands
    assert [command for command in commands if set(command) & set("<>$&|\\")] == []


def test_only_caddy_is_optional_and_only_caddy_is_believed():
    assert [(each.get("profiles"), each["restart"]) for each in (KARAVAN, DATABASE, CADDY)] == [
        (profiles, "unless-stopped") for profiles in (None, None, ["https"])
    ]
    address, [network] = (
        CADDY["networks"]["default"]["ipv4_address"],
        COMPOSE["networks"]["default"]["ipam"]["config"],
    )
    assert settings().trusted_proxies == [ip_network(address)]
    assert [ip_address(address) in ip_network(network[key]) for key in ("subnet", "ip_range")] == [
        True,
        False,
    ]


def test_the_image_is_given_all_that_the_package_is_built_from_and_nothing_else():
    project = tomllib.loads(read("pyproject.toml"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel["force-include"], project["project"]["readme"]}
    rules = [line for line in read(".dockerignore").splitlines() if not line.startswith("#")]
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule.startswith("!")} == needed | {
        "pyproject.toml",
        "constraints.txt",
    }
