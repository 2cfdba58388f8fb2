"""Taking, giving and revoking seats."""

from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet

from combat.engine.errors import Refused
from combat.engine.sheets.scalars import name_key
from combat.play.access.parts import SharedPart, admit_holder_of, parts_of, sharing_seats
from combat.play.access.rights import admits
from combat.play.access.seat_changes import check_claims_left
from combat.play.messages.notices import touch
from combat.play.messages.problems import Denied
from combat.store.tables.battles import BattleSeat, Campaign, Host, Seat, StoredBattle, new_token
from combat.store.tables.seats import ChangeKind, PlayerSeat, SeatChange

MAX_SEATS = 2000


def laptop_gm_link() -> str:
    """The path that makes a browser this laptop's GM. It stays the same from start to start."""
    return f"/gm/{Host.objects.get_or_create(id=1)[0].token}"


def add_seat(campaign: Campaign, name: str | None, *, gm: bool = False, receipt: str = "") -> Seat:
    if campaign.seats.count() >= MAX_SEATS:
        raise Refused(f"a campaign has at most {MAX_SEATS:,} seats: the GM can revoke old ones")
    with transaction.atomic():
        if gm:
            touch(Q(campaign=campaign))
        return Seat.objects.create(
            campaign=campaign,
            name=name or _guest_name(campaign),
            named=bool(name),
            gm=gm,
            receipt=receipt,
        )


class BattleSeats:
    """The places of a battle and its side adventures."""

    def __init__(self, battle: StoredBattle, parts: dict[str, SharedPart] | None = None) -> None:
        self.battle = battle
        self.parts = parts_of(battle) if parts is None else parts

    def all(self) -> QuerySet[BattleSeat]:
        return BattleSeat.objects.filter(battle=self.battle.seating_id).select_related("seat")

    def side_of(self, place: BattleSeat) -> str:
        """The side whose secrets its seat knows, if any."""
        part = self.parts.get(place.player)
        return part.side.id if part else place.side

    def refusal(self, seat: Seat | None, side: str) -> str | None:
        """Why a seat may not take a part of this side by itself."""
        place = self.all().filter(seat=seat).first() if seat else None
        if place is not None and self.side_of(place) not in ("", side):
            return "you have played on another side here, so only the GM can give you these parts"
        return None

    @transaction.atomic
    def claim(
        self, seat: Seat | None, part: SharedPart | None, name: str | None, receipt: str
    ) -> Seat:
        """Gives a free part, or a place to watch, to a browser's seat, or else to a new one."""
        campaign = self.battle.campaign
        renames = bool(seat and name and (name != seat.name or not seat.named))
        # This also locks the battle's row, so that two people who want one part take turns.
        touch(Q(campaign=campaign) if renames else sharing_seats(self.battle))
        if seat is None and receipt:
            seat = campaign.seats.filter(receipt=receipt).first()
        if part is not None:
            self._check_may_take(seat, part)
        if seat is None:
            seat = add_seat(campaign, name, receipt=receipt)
        elif name:
            seat.name, seat.named = name, True
            seat.save(update_fields=["name", "named"])
        self._move(seat, part, "left", "took")
        return seat

    @transaction.atomic
    def assign(self, seat: Seat | None, player: str | None) -> None:
        """The GM gives or frees a part, on any side. Whoever held it stays on to watch."""
        if player is not None and player not in self.parts:
            raise Refused(f"there is no player {player!r}")
        if seat is not None and seat.gm:
            raise Refused(f"{seat.name} is a GM, and commands every unit already")
        touch(sharing_seats(self.battle))
        part = self.parts.get(player or "")
        if part is not None and (holder := self._holder(part)) and holder != seat:
            self._move(holder, None, "freed", "given", gone_to=seat)
        if seat is not None:
            self._move(seat, part, "freed", "given")

    def copy_to(self, fork: StoredBattle) -> None:
        """A fork holds its source's secrets, so each seat keeps to its side there too."""
        copy = BattleSeats(fork)
        for place in self.all():
            if admits(self.battle, place.player) and place.player in ("", *copy.parts):
                BattleSeat.objects.create(
                    seat=place.seat, battle=fork, player=place.player, side=self.side_of(place)
                )

    def _holder(self, part: SharedPart) -> Seat | None:
        place = self.all().filter(player=part.id).first()
        return place.seat if place else None

    def _check_may_take(self, seat: Seat | None, part: SharedPart) -> None:
        if refusal := self.refusal(seat, part.side.id):
            raise Denied("forbidden", refusal)
        if (holder := self._holder(part)) and holder != seat:
            raise Refused(f"{holder.called('someone')} has already taken {part.name}")
        if seat is not None:
            check_claims_left(self.battle, seat)

    def _move(
        self,
        seat: Seat,
        part: SharedPart | None,
        leaving: ChangeKind,
        arriving: ChangeKind,
        gone_to: Seat | None = None,
    ) -> None:
        battle = self.battle.seating_id
        place, is_new = BattleSeat.objects.get_or_create(seat=seat, battle_id=battle)
        old = self.parts.get(place.player)
        if part is not None:
            admit_holder_of(part)
        if is_new and part is None:
            SeatChange.note(battle, seat, "watched")
        if place.player == (part.id if part else ""):
            return
        place.side = part.side.id if part else self.side_of(place)
        place.player = part.id if part else ""
        place.notice = _notice(old, part, gone_to) if old and leaving == "freed" else ""
        place.save()
        if part is not None and not self.battle.holds_copies:
            unseated = PlayerSeat.objects.filter(campaign=seat.campaign_id, seat=None)
            unseated.filter(key=name_key(part.name)).update(seat=seat)
        for kind, each in ((leaving, old), (arriving, part)):
            if each is not None:
                SeatChange.note(battle, seat, kind, each.name, each.side.name)


@transaction.atomic
def revoke(seat: Seat) -> None:
    touch(Q(campaign=seat.campaign_id))
    for place in seat.places.select_related("battle"):
        part = place.battle.part_names.get(place.player, "")
        SeatChange.note(place.battle_id, seat, "revoked", part)
    seat.delete()


@transaction.atomic
def replace_link(seat: Seat) -> None:
    """Every device that has the seat loses it."""
    if seat.gm:
        raise Refused("a GM's seat has no parts to keep: revoke it, and make another")
    touch(Q(campaign=seat.campaign_id))
    seat.token, seat.receipt = new_token(), ""  # a repeat of its claim would fetch the new one
    seat.save(update_fields=["token", "receipt"])


def recheck_sockets(account: int) -> None:
    """Closes those of an account's sockets whose browsers are no longer signed in."""
    touch(Q(campaign__owner=account))


def _guest_name(campaign: Campaign) -> str:
    taken = set(campaign.seats.values_list("name", flat=True))
    return next(name for number in count(1) if (name := f"Guest {number}") not in taken)


def _notice(old: SharedPart, new: SharedPart | None, gone_to: Seat | None) -> str:
    what = f"given {old.name} to {gone_to.name}" if gone_to else f"freed your part, {old.name}"
    return f"The GM has {what}. " + (f"You now play {new.name}." if new else "You are watching.")
