"""A listener is told of everything that happens in a room."""

from app.rooms.sync.presence_message import PresenceMessage
from app.rooms.sync.update import Update


class Listener:
    """Follows a room. None of its methods may wait, or the whole table would."""

    wants_presence = False

    def on_update(self, update: Update) -> None:
        """A change has been committed."""

    def resync(self) -> None:
        """The room was reloaded, and may have moved on without updates."""

    def on_deleted(self) -> None:
        """The server's owner has deleted the room."""

    def on_presence(self, presence: PresenceMessage) -> None:
        """Is told who is there and how the clocks stand, which may be just as before."""
