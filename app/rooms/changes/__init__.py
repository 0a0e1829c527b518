"""Each way in which a room can change is a function here, which checks and edits a draft."""
