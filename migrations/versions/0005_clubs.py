"""Clubs, with their members' devices, their open tables and their results."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _of_club(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["club"], ["clubs.id"], name=f"fk_{table}_club", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("key", sa.String(32), nullable=False, index=True, unique=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "club_devices",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.Column("device", sa.String(32), primary_key=True, index=True),
        _of_club("club_devices"),
    )
    op.create_table(
        "club_visits",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        _of_club("club_visits"),
    )
    op.create_table(
        "club_tables",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("club", sa.String(16), nullable=False, index=True),
        sa.Column("opened_at", sa.Float, nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_club_tables_room", ondelete="CASCADE"),
    )
    op.create_table(
        "club_games",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("room", sa.String(16), index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("finished_at", sa.Float, nullable=False),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("strike", sa.Text),
        sa.Column("records", sa.Text),
        sa.Column("commitment", sa.String(64), nullable=False),
        sa.UniqueConstraint("club", "commitment", name="uq_club_games_commitment"),
        _of_club("club_games"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_club_games_room", ondelete="SET NULL"),
    )
    is_unread = sa.text("records IS NULL")
    op.create_index(
        "ix_club_games_unread",
        "club_games",
        ["finished_at"],
        sqlite_where=is_unread,
        postgresql_where=is_unread,
    )
