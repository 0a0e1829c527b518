"""Rooms and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("room_format", sa.Integer, nullable=False),
        sa.Column("room_state", sa.Text, nullable=False),
        sa.Column("game_format", sa.Integer, nullable=False),
        sa.Column("game_state", sa.Text),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "log",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("player", sa.Integer),
        sa.Column("seat", sa.Integer),
        sa.Column("action_id", sa.String(64)),
        sa.Column("action", sa.Text),
        sa.Column("draws", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("patches", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_log_room", ondelete="CASCADE"),
        sa.UniqueConstraint("room", "player", "action_id", name="uq_log_action_id"),
    )
