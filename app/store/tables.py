"""These are the database's tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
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
    Column("due_at", Float),
)
_IS_DUE = rooms.c.due_at.is_not(None)
Index("ix_rooms_due_at", rooms.c.due_at, sqlite_where=_IS_DUE, postgresql_where=_IS_DUE)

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

# Its one row tells this database from any other. No backup holds it, so a restored database has its own.
identity = Table("identity", metadata, Column("id", String(8), primary_key=True))

# These never expire. The mark is apart from the room's row, which a server rewrites from its memory.
kept_rooms = Table(
    "kept_rooms",
    metadata,
    Column(
        "room",
        String(16),
        ForeignKey("rooms.code", name="fk_kept_rooms_room", ondelete="CASCADE"),
        primary_key=True,
    ),
)

# Its one row says when a server was last known to be up.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Float, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("began", Float, nullable=False),
    Column("ended", Float, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("person", String(32), nullable=False, index=True),
    Column("is_removed", Boolean, nullable=False),
    Column("has_ended_code", Boolean, nullable=False),
    Column("seen_at", Float, nullable=False),
    Column("label", Text),
    Column("language", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("quiet_from", Integer, nullable=False),
    Column("quiet_until", Integer, nullable=False),
    Column("link_hash", String(64), index=True),
    Column("link_expires", Float),
    Column("site", Text),
    Column("endpoint", Text, index=True),
    Column("p256dh", Text),
    Column("auth", Text),
    Column("push_key", Text),
    Column("topic", Text),
    Column("retry_at", Float, nullable=False),
)

# This repeats what the rooms' states say, so that a person's rooms are found without reading them all.
room_devices = Table(
    "room_devices",
    metadata,
    Column(
        "room",
        String(16),
        ForeignKey("rooms.code", name="fk_room_devices_room", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("device", String(32), primary_key=True, index=True),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("public", Text, primary_key=True),
    Column("private", Text, nullable=False),
)

# It has no foreign key, so that no notice can fail the move that queues it.
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("device", String(32), nullable=False),
    Column("room", String(16), nullable=False, index=True),
    Column("player", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("deadline", Float),
    Column("send_at", Float, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
    # A notice that replaces one which is being sent must not get its id.
    sqlite_autoincrement=True,
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("key", String(32), nullable=False, index=True, unique=True),
    Column("version", Integer, nullable=False),
    # A game's last move reads these two, in its own transaction.
    Column("season", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("state", Text, nullable=False),
)


def _club_key(table: str) -> Column[str]:
    club = ForeignKey("clubs.id", name=f"fk_{table}_club", ondelete="CASCADE")
    return Column("club", String(16), club, primary_key=True)


club_devices = Table(
    "club_devices",
    metadata,
    _club_key("club_devices"),
    Column("device", String(32), primary_key=True, index=True),
)

# The rooms of all these clubs' games are kept, and not only of the latest.
kept_clubs = Table("kept_clubs", metadata, _club_key("kept_clubs"))

club_visits = Table(
    "club_visits",
    metadata,
    _club_key("club_visits"),
    Column("member", Integer, primary_key=True),
    Column("at", Float, nullable=False),
)

# These rooms have not finished. There is no key to the club, so that deleting one can fail no room.
club_tables = Table(
    "club_tables",
    metadata,
    Column(
        "room",
        String(16),
        ForeignKey("rooms.code", name="fk_club_tables_room", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("club", String(16), nullable=False, index=True),
    Column("opened_at", Float, nullable=False),
)

club_games = Table(
    "club_games",
    metadata,
    _club_key("club_games"),
    Column("number", Integer, primary_key=True),
    Column("season", Integer, nullable=False),
    Column(
        "room",
        String(16),
        ForeignKey("rooms.code", name="fk_club_games_room", ondelete="SET NULL"),
        index=True,
    ),
    Column("game", String(32), nullable=False),
    Column("finished_at", Float, nullable=False),
    Column("seats", Text, nullable=False),
    Column("strike", Text),
    Column("records", Text),
    # This tells one game from another for good, where a room's code goes with the room.
    Column("commitment", String(64), nullable=False),
    UniqueConstraint("club", "commitment", name="uq_club_games_commitment"),
)
_IS_UNREAD = club_games.c.records.is_(None)
Index("ix_club_games_unread", club_games.c.finished_at, sqlite_where=_IS_UNREAD, postgresql_where=_IS_UNREAD)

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
