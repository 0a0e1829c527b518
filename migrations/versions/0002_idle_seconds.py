"""How far a room's clocks have run since its last change."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("idle_seconds", sa.Float, nullable=False, server_default="0"))
