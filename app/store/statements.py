"""Builds the statements that SQLite and PostgreSQL spell alike, but SQLAlchemy keeps apart."""

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite


def insert_if_missing(connection: Connection, table: Table) -> Insert:
    """Gives an INSERT that passes over any row whose key is taken."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    statement: Insert = dialect.insert(table).on_conflict_do_nothing()
    return statement
