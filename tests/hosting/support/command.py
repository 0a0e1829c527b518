"""The `karavan` command, run in this process."""

from typer.testing import CliRunner

from app.cli import cli


def karavan(*arguments, given=None, **settings):
    variables = {f"KARAVAN_{name.upper()}": value for name, value in settings.items()}
    return CliRunner().invoke(cli, list(map(str, arguments)), given, variables, catch_exceptions=False)


def complaint(result):
    """The one line with which a command gave up."""
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.output
    return result.stderr
