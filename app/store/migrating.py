"""Bringing a database up to date."""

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
