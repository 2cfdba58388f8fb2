"""People at a real server: each has an HTTP client, and may open sockets that follow a battle."""

import json
import uuid
from urllib.parse import urlencode, urlsplit

import msgspec
from websockets.sync.client import connect

from combat.engine.display import Patch, View
from combat.engine.views import apply_patch
from tests.support.processes import Client

WAIT_SECONDS = 60


def ok(response):
    """The JSON of an answer that must be a success."""
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def new_battle(gm, setup, campaign=None, begin=True):
    campaign = campaign or ok(gm.post("/api/campaigns", json={"name": "Test"}))["id"]
    body = {"setup": msgspec.to_builtins(setup), "begin": begin}
    return ok(gm.post(f"/api/campaigns/{campaign}/battles", json=body))


def invite_path(gm, battle, player=None):
    """The invitation to a part's side, or else the battle's first."""
    parts = view_of(gm, battle).head.players if player else ()
    side = [("side", part.side) for part in parts if part.id == player]
    url = ok(gm.get(f"/api/battles/{battle}/invite", params=side))["url"]
    return urlsplit(url).path.replace("/join/", "/api/invites/")


def join(gm, battle, player=None, name=None, url=None):
    """A new browser that has followed the invitation."""
    client = Client(url or str(gm.base_url))
    ok(client.post(invite_path(gm, battle, player), json={"player": player, "name": name}))
    return client


def submission(command, round_number, epoch, command_id=None):
    return {
        "type": "command",
        "id": command_id or uuid.uuid4().hex,
        "round": round_number,
        "epoch": epoch,
        "command": msgspec.to_builtins(command),
    }


def send(client, battle, command, command_id=None):
    """Sends a command over HTTP, for the current round and epoch, and returns the response."""
    screen = ok(client.get(f"/api/battles/{battle}"))
    now = screen["view"]["clock"]["round"], screen["history"]["epoch"]
    return client.post(
        f"/api/battles/{battle}/commands", json=submission(command, *now, command_id)
    )


def view_of(client, battle, **viewpoint):
    return msgspec.convert(ok(client.get(f"/api/battles/{battle}", params=viewpoint))["view"], View)


def open_socket(client, path, **options):
    """A bare websocket with a client's cookies or token."""
    headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    if "Authorization" in client.headers:
        headers["Authorization"] = client.headers["Authorization"]
    url = (
        f"{client.base_url.scheme.replace('http', 'ws')}://{client.base_url.netloc.decode()}{path}"
    )
    return connect(
        url, additional_headers=headers, proxy=None, legacy=True, max_size=None, **options
    )


class Watch:
    """A battle's socket, kept as a browser keeps it. It reads only while it is asked to wait."""

    def __init__(self, client, battle, options=None, **viewpoint):
        path = f"/ws/battles/{battle}?{urlencode(viewpoint)}"
        self.socket = open_socket(client, path, **options or {"max_queue": None})
        self.messages, self.passages, self.presence = [], [], None
        self.expect("view")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def read(self):
        message = json.loads(self.socket.recv(WAIT_SECONDS))
        self.messages.append(message)
        if message["type"] == "view":
            self.screen, self.passages = message, []
            self.view = msgspec.convert(message["view"], View)
        elif message["type"] == "patch":
            patch = msgspec.convert(message["patch"], Patch)
            self.view = apply_patch(self.view, patch)
            self.passages.append((message["at"], patch.log))
        elif message["type"] == "presence":
            self.presence = message
        self.history = message.get("history") or getattr(self, "history", None)
        return message

    def expect(self, *types):
        while (message := self.read())["type"] not in types:
            assert message["type"] != "problem", message
        return message

    def until(self, condition):
        while not condition():
            self.read()

    def drain(self):
        """Reads all that the server has sent so far."""
        self.socket.send('{"type": "heartbeat"}')
        self.expect("alive")

    def post(self, command, command_id=None):
        message = submission(command, self.view.clock.round, self.history["epoch"], command_id)
        self.socket.send(json.dumps(message))
        return message

    def answer(self):
        return self.expect("done", "problem")

    def ask(self, command, command_id=None):
        self.post(command, command_id)
        return self.answer()

    def do(self, command, command_id=None):
        answer = self.ask(command, command_id)
        assert answer["type"] == "done", answer
        return answer

    @property
    def story(self):
        return [entry.text for _, entries in self.passages for entry in entries]
