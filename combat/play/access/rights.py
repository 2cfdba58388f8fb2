"""Identifies a caller, and decides their rights in a campaign or a battle."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from django.conf import settings
from django.db.models import Q
from msgspec import Struct

from combat.engine.audience import GM, SPECTATOR, Audience
from combat.play.messages.problems import Denied
from combat.play.messages.updates import Role, Viewpoint, You
from combat.store.reading import first_or_missing
from combat.store.tables.battles import BattleSeat, Campaign, Host, Seat, StoredBattle

COOKIE_PREFIX = "echelon_"
_TOKEN = re.compile(r"[\w-]{20,40}", re.ASCII)


class Caller(Struct, frozen=True):
    host: bool = False
    """A laptop's GM, or someone signed in to a server."""
    user: int | None = None
    account: str | None = None
    seats: tuple[Seat, ...] = ()
    """A browser may hold several, those of a GM first."""

    def owns(self, campaign: Campaign) -> bool:
        return self.host and (campaign.owner_id == self.user or not settings.SERVER_MODE)

    def seat_in(self, campaign_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.campaign_id == campaign_id), None)

    def runs(self, campaign: Campaign) -> bool:
        seat = self.seat_in(campaign.id)
        return self.owns(campaign) or (seat is not None and seat.gm)

    def campaign_to_run(self, campaign_id: str) -> Campaign:
        found = Campaign.objects.filter(id=campaign_id)
        campaign = first_or_missing(found, "there is no such campaign")
        if not self.runs(campaign):
            raise self.denial("only this campaign's GM may do that")
        return campaign

    def campaigns(self) -> list[Campaign]:
        """Those that it runs or has a seat in, newest first."""
        which = Q(id__in=[seat.campaign_id for seat in self.seats])
        if self.host:
            which = which | Q(owner=self.user) if settings.SERVER_MODE else Q()
        return list(Campaign.objects.filter(which).order_by("-created"))

    def denial(self, detail: str) -> Denied:
        if self.host or self.seats:
            return Denied("forbidden", detail)
        way_in = "sign in" if settings.SERVER_MODE else "open the GM's link"
        return Denied("unknown_caller", f"{detail}: follow an invitation, or {way_in}")


def identify(user: Any, cookies: Mapping[str, str], authorization: str) -> Caller:
    offered = [value for name, value in cookies.items() if name.startswith(COOKIE_PREFIX)]
    offered.append(authorization.removeprefix("Bearer "))
    tokens = [token for token in offered[-200:] if _TOKEN.fullmatch(token)]
    seats = tuple(Seat.objects.filter(token__in=tokens).order_by("-gm"))
    if not settings.SERVER_MODE:
        return Caller(host=Host.objects.filter(token__in=tokens).exists(), seats=seats)
    if user.is_authenticated:
        return Caller(host=True, user=user.pk, account=user.get_username(), seats=seats)
    return Caller(seats=seats)


class Access(Struct, frozen=True):
    """A caller's standing in one battle."""

    battle: StoredBattle
    author: str
    """The seat's id, or "gm" for the campaign's owner."""
    you: You
    audience: Audience


class AdmittedSeat(Struct, frozen=True):
    name: str
    gm: bool
    player: str = ""
    notice: str = ""
    token: str = ""
    """A player's, which may have been replaced since a socket opened."""

    @property
    def audience(self) -> Audience:
        return GM if self.gm else Audience(player=self.player or None)


class AccessList(Struct, frozen=True):
    """Who may enter a battle, as read at one moment."""

    battle: StoredBattle
    admitted: dict[str, AdmittedSeat]
    side_adventures: dict[str, StoredBattle]
    """Those still open, by the fight that left."""

    @classmethod
    def read(cls, battle_id: str, only: Collection[Seat] | None = None) -> "AccessList":
        found = StoredBattle.objects.select_related("campaign__owner").filter(id=battle_id)
        battle = first_or_missing(found, "there is no such battle")
        places = BattleSeat.objects.filter(battle=battle.seating_id)
        gms = Seat.objects.filter(campaign=battle.campaign_id, gm=True)
        if only is not None:
            places, gms = places.filter(seat__in=only), gms.filter(id__in=[s.id for s in only])
        admitted = {
            place.seat_id: AdmittedSeat(
                place.seat.called(battle.part_names.get(place.player)),
                False,
                place.player,
                place.notice,
                place.seat.token,
            )
            for place in places.select_related("seat")
            if admits(battle, place.player)
        } | {seat: AdmittedSeat(name, True) for seat, name in gms.values_list("id", "name")}
        children = battle.side_adventures.all()
        away = {child.parent_fight: child for child in children if not child.is_closed}
        return cls(battle, admitted, away)

    def admit(self, caller: Caller, viewpoint: Viewpoint) -> Access:
        author, seat = self._find(caller)
        audience = SPECTATOR if viewpoint.spectator else seat.audience
        if viewpoint.player is not None and not viewpoint.spectator:
            audience = Audience(player=viewpoint.player)
            if not seat.gm and audience != seat.audience:
                raise Denied("forbidden", "only the GM may look through another player's eyes")
        role: Role = "gm" if audience.gm else "player" if audience.player else "spectator"
        you = You(role, seat.name, audience.player, seat.gm, seat.notice)
        return Access(self.battle, author, you, audience)

    def _find(self, caller: Caller) -> tuple[str, AdmittedSeat]:
        campaign = self.battle.campaign
        if caller.owns(campaign) and (campaign.owner is None or campaign.owner.is_active):
            return "gm", AdmittedSeat("GM", gm=True)
        for seat in caller.seats:
            if (found := self.admitted.get(seat.id)) and (found.gm or found.token == seat.token):
                return seat.id, found
        raise caller.denial("you have no seat in this battle")


def admits(battle: StoredBattle, player: str) -> bool:
    """Whether a place in the outermost battle opens this one."""
    return battle.parent_id is None or player in battle.seen_by


def battles_with_places(seats: Collection[Seat]) -> list[tuple[StoredBattle, str]]:
    """Those that these seats may open, newest first, each with the part that they hold there."""
    parts = dict(BattleSeat.objects.filter(seat__in=seats).values_list("battle", "player"))
    found = StoredBattle.objects.filter(Q(id__in=parts) | Q(outermost__in=parts))
    pairs = [(battle, parts[battle.seating_id]) for battle in found.order_by("-created")]
    return [pair for pair in pairs if admits(*pair) and pair[0].summary.get("hold") != "undone"]
