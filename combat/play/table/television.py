"""Stores and reads the invitation's QR code that the GM shows on the TV view."""

from django.db import transaction
from django.db.models import Q

from combat.engine.audience import SPECTATOR, Audience
from combat.play.access.invitations import link_to
from combat.play.access.links import Site
from combat.play.messages.notices import touch
from combat.play.messages.requests import Message
from combat.store.tables.seats import Invite, TvCode


class JoinCode(Message, frozen=True, tag="join_code"):
    """An invitation, for screens that onlookers watch. With no `url`, it is taken down."""

    url: str = ""
    qr: str = ""


@transaction.atomic
def show_code(battle: str, invite: Invite | None, site: Site) -> None:
    touch(Q(id=battle))
    TvCode(battle_id=battle, invite=invite, origin=site.origin, address=site.address).save()


def read_join_code(battle: str, audience: Audience) -> JoinCode | None:
    codes = TvCode.objects.filter(battle=battle).select_related("invite")
    if audience != SPECTATOR or (code := codes.first()) is None:
        return None
    if code.invite is None:
        return JoinCode()
    link = link_to(code.invite, Site(code.origin, code.address))
    return JoinCode(link.url, link.qr)
