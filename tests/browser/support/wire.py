"""A page's line to the server, which a test can break."""

import json


class Wire:
    """Make it before the page opens."""

    def __init__(self, page):
        self.sockets = []
        self.actions = []
        """Every action that the page has sent, whether or not it got through."""
        self._down = False
        self._deaf, self._mute = set(), set()
        page.route_web_socket("**/ws/*", self._connect)
        # An answer would show that only sockets are down, and the page would play on by polling.
        page.route("**/healthz", lambda route: self._down or route.continue_())

    def _connect(self, socket):
        self.sockets.append(socket)
        if self._down:
            socket.on_message(lambda _: None)
            return
        server = socket.connect_to_server()

        def upward(frame):
            if (message := json.loads(frame))["type"] == "action":
                self.actions.append(message)
            if socket not in self._mute:
                server.send(frame)

        socket.on_message(upward)
        server.on_message(lambda frame: socket in self._deaf or socket.send(frame))

    def lose_answers(self):
        self._deaf.update(self.sockets)

    def go_silent(self):
        """Nothing passes either way, on this socket or a new one, and nobody is told."""
        self.lose_answers()
        self._mute.update(self.sockets)
        self._down = True

    def mend(self):
        """New sockets work again."""
        self._down = False

    def cut(self):
        self.sockets[-1].close()
