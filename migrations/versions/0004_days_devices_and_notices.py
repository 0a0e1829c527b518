"""Deadlines that count real time, people's linked devices, and the notices that they are sent."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("due_at", sa.Float))
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index("ix_rooms_due_at", "rooms", ["due_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("began", sa.Float, nullable=False),
        sa.Column("ended", sa.Float, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(32), nullable=False, index=True),
        sa.Column("is_removed", sa.Boolean, nullable=False),
        sa.Column("has_ended_code", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("time_zone", sa.Text, nullable=False),
        sa.Column("quiet_from", sa.Integer, nullable=False),
        sa.Column("quiet_until", sa.Integer, nullable=False),
        sa.Column("link_hash", sa.String(64), index=True),
        sa.Column("link_expires", sa.Float),
        sa.Column("site", sa.Text),
        sa.Column("endpoint", sa.Text, index=True),
        sa.Column("p256dh", sa.Text),
        sa.Column("auth", sa.Text),
        sa.Column("push_key", sa.Text),
        sa.Column("topic", sa.Text),
        sa.Column("retry_at", sa.Float, nullable=False),
    )
    op.create_table(
        "room_devices",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("device", sa.String(32), primary_key=True, index=True),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_room_devices_room", ondelete="CASCADE"),
    )
    op.create_table(
        "push_keys",
        sa.Column("public", sa.Text, primary_key=True),
        sa.Column("private", sa.Text, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("device", sa.String(32), nullable=False),
        sa.Column("room", sa.String(16), nullable=False, index=True),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("deadline", sa.Float),
        sa.Column("send_at", sa.Float, nullable=False, index=True),
        sa.Column("failures", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
