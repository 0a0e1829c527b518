"""The tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import (
    Column,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("room_format", Integer, nullable=False),
    Column("room_state", Text, nullable=False),
    Column("game_format", Integer, nullable=False),
    Column("game_state", Text),
    Column("changed_at", DateTime(timezone=True), nullable=False),
    Column("idle_seconds", Float, nullable=False, server_default="0"),
)

log = Table(
    "log",
    metadata,
    Column(
        "room", String(16), ForeignKey("rooms.code", name="fk_log_room", ondelete="CASCADE"), primary_key=True
    ),
    Column("seq", Integer, primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("rules_version", Integer, nullable=False),
    # These four are null for a change that is no move in the game, such as a join.
    Column("player", Integer),
    Column("seat", Integer),
    Column("action_id", String(64)),
    Column("action", Text),
    Column("draws", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("patches", Text, nullable=False),
    # Exactly once rests on this key, so a move needs no look-up before it is written.
    UniqueConstraint("room", "player", "action_id", name="uq_log_action_id"),
)

# These two say only how things stand now, between servers that share PostgreSQL. No backup needs them.
servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", DateTime(timezone=True), nullable=False),
)

attendance = Table(
    "attendance",
    metadata,
    Column("room", String(16), primary_key=True),
    Column(
        "server",
        String(32),
        ForeignKey("servers.id", name="fk_attendance_server", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("report", Text, nullable=False),
)
