"""The database's own id, and the rooms and clubs that the server's owner keeps for good."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    identity = op.create_table("identity", sa.Column("id", sa.String(8), primary_key=True))
    op.bulk_insert(identity, [{"id": secrets.token_hex(4)}])
    op.create_table(
        "kept_rooms",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_kept_rooms_room", ondelete="CASCADE"),
    )
    op.create_table(
        "kept_clubs",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.ForeignKeyConstraint(["club"], ["clubs.id"], name="fk_kept_clubs_club", ondelete="CASCADE"),
    )
