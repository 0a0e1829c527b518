"""Brings a database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, func, select

from app.paths import MIGRATIONS
from app.store.database import Unusable

_MIGRATION_LOCK = int.from_bytes(b"karavan")


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()}


def require_current(engine: Engine) -> None:
    """Refuses another schema. It is for a command that writes beside a server, and must not migrate."""
    found = None
    # Connecting would make an empty file.
    if engine.dialect.name != "sqlite" or Path(engine.url.database or "").exists():
        with engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
    if found != max(known_revisions()):
        engine.dispose()
        raise Unusable("no server of this release has used it. Check KARAVAN_DATABASE_URL, or start one.")


def migrate(engine: Engine, revision: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = known_revisions()
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                # Of two servers that start together, the second waits here and then finds nothing to do.
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            found = MigrationContext.configure(connection).get_current_revision()
            if found and found not in known:
                raise Unusable(
                    f"a later release of Karavan wrote it (its version is {found}, and this one knows "
                    f"up to {max(known)}). Upgrade Karavan, or restore a backup from before."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
    except Exception:
        engine.dispose()
        raise
