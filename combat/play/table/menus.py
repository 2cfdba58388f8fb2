"""A unit's menu, over HTTP or on the socket, where the seat's rights are known already."""

from typing import Annotated

from msgspec import Meta

from combat.engine.audience import Audience
from combat.engine.display import Menu
from combat.engine.state import Action, Id, Value
from combat.engine.views.menu import menu
from combat.play.messages.requests import Message
from combat.play.referees import live_referee
from combat.play.runtime.room import Room


class MenuQuestion(Value, frozen=True):
    unit: Id
    picked: Annotated[tuple[Action, ...], Meta(max_length=8)] = ()


class AskMenu(MenuQuestion, frozen=True, kw_only=True, tag_field="type", tag="ask_menu"):
    """Asks for a `MenuGiven`. It changes nothing."""

    id: Id


class MenuGiven(Message, frozen=True, tag="menu"):
    id: str
    menu: Menu


async def menu_for(room: Room, audience: Audience, question: MenuQuestion) -> Menu:
    state = room.head.state
    return await room.run(
        menu, state, question.unit, question.picked, audience, live_referee(state)
    )
