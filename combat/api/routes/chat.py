"""Routes that read and send chat and whispers."""

from combat.api.guards import seated
from combat.api.routing import Routes
from combat.engine.state import Id
from combat.play.access.rights import Access
from combat.play.messages.updates import Viewpoint
from combat.play.table import chat
from combat.play.table.chat import ChatPage, Said, Saying
from combat.play.table.socket_addresses import address_of

routes = Routes()


class ChatQuery(Viewpoint, frozen=True):
    before: Id | None = None
    """A message's id. With none, the latest."""


@routes.get("/api/battles/{battle}/chat", allow=seated)
def read_chat(access: Access, query: ChatQuery) -> ChatPage:
    """A page of the chat, with the caller's own whispers."""
    return chat.page(access.battle.id, address_of(access, query), query.before)


@routes.post("/api/battles/{battle}/chat", allow=seated)
def send_chat(access: Access, query: Viewpoint, body: Saying) -> Said:
    """Says something to the table, or whispers it."""
    return chat.say(access, address_of(access, query), body)
