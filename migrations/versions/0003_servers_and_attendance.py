"""Which servers share the database, and who has each room open on them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "attendance",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("server", sa.String(32), primary_key=True),
        sa.Column("report", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["server"], ["servers.id"], name="fk_attendance_server", ondelete="CASCADE"),
    )
