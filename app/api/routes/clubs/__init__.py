"""These routes start a club and run it."""

from app.api.routes.clubs import club, members, pages, seasons, tables

MODULES = (club, members, tables, seasons, pages)
