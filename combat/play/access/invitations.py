"""Makes and looks up invitations. Each offers one side's parts, to keep the others' secrets."""

from django.db import transaction
from django.db.models import Exists

from combat.engine.errors import Refused
from combat.engine.state import Side
from combat.play.access.links import Link, Site
from combat.play.access.parts import SharedPart, parts_of, sharing_seats
from combat.play.messages.notices import touch
from combat.store.reading import Missing
from combat.store.tables.battles import StoredBattle, new_token
from combat.store.tables.seats import Invite


class Invitations:
    """Those of a battle, each made when it is first asked for."""

    def __init__(self, battle: StoredBattle) -> None:
        self.battle = battle.seating_id
        self.parts = parts_of(battle)
        self.sides: dict[str, Side] = {part.side.id: part.side for part in self.parts.values()}
        """Those that have parts."""
        self._first = next(iter(self.sides), "")
        self._invites = Invite.objects.filter(battle=self.battle, watch_only=False)
        undecided = self._invites.filter(side="")
        if self._first and undecided.exists():
            # It stays with this side, whichever others gain parts later.
            undecided.filter(~Exists(self._invites.filter(side=self._first))).update(
                side=self._first
            )

    def to_play(self, side: str | None = None) -> Invite:
        """By default, for the first side that has parts."""
        if side is not None and side not in self.sides:
            raise Refused(f"there is no side {side!r} that has parts")
        if not self.sides and (earlier := self._invites.order_by("id").first()):
            return earlier
        return self._invite(side or self._first, watch_only=False)

    def to_watch(self) -> Invite:
        return self._invite("", watch_only=True)

    def choose(self, side: str | None, *, watch: bool) -> Invite:
        if watch and side is not None:
            raise Refused("an invitation is for a side or only to watch, not both")
        return self.to_watch() if watch else self.to_play(side)

    def for_everyone(self) -> Invite:
        """What a whole room may see: no side's link, once players are opposed."""
        return self.to_watch() if len(self.sides) > 1 else self.to_play()

    def _invite(self, side: str, *, watch_only: bool) -> Invite:
        return Invite.objects.get_or_create(
            battle_id=self.battle, side=side, watch_only=watch_only
        )[0]


def look_up(token: str) -> tuple[Invite, dict[str, SharedPart]]:
    """A link's invitation, and all the parts of its battle."""
    found = Invite.objects.filter(token=token, battle__hidden=False)
    found = found.select_related("battle__campaign")
    invite = found.first()
    parts = Invitations(invite.battle).parts if invite else {}
    if (invite := found.first()) is None:  # read again, since it may just have got its side
        raise Missing("this invitation no longer works: ask the GM for a new one")
    return invite, parts


@transaction.atomic
def replace(invite: Invite) -> None:
    touch(sharing_seats(invite.battle))  # a TV may be showing it
    invite.token = new_token()
    invite.save(update_fields=["token"])


def link_to(invite: Invite, site: Site) -> Link:
    return site.link(f"/join/{invite.token}")
