"""Stores portraits and backdrops, and serves any picture only to those who can see its subject."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.db.models.functions import Length
from msgspec import Meta

from combat.engine.audience import Audience, Sight
from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.state import MAX_COORDINATE, MAX_UNITS, Id, Point, State, Value
from combat.formats.images import PictureKind, reencode
from combat.play.access.parts import sharing_seats
from combat.play.access.rights import Access, AccessList
from combat.play.messages.notices import tell
from combat.play.messages.requests import Message
from combat.play.table.socket_addresses import addresses_that_see
from combat.store import plan_files
from combat.store.reading import Missing, first_or_missing, load_head
from combat.store.tables.battles import StoredBattle
from combat.store.tables.pictures import Picture

MAX_STORED_BYTES = 64 * 2**20
"""For one battle, once re-encoded."""


class PicturePlacement(Value, frozen=True):
    """Whose picture it is and, for a backdrop, where it lies. With no subjects, it is deleted."""

    subjects: Annotated[tuple[Id, ...], Meta(max_length=MAX_UNITS)]
    width: Annotated[int, Meta(ge=1, le=MAX_COORDINATE)] | None = None
    centre: Point | None = None


class PictureInfo(Shown, frozen=True):
    id: str
    kind: PictureKind
    subjects: list[str]
    width: int | None = None
    centre: Point | None = None


class PicturesChanged(Message, frozen=True, tag="pictures"):
    """Ask for the list again. Do so too when a unit or a fight comes into sight."""


def list_visible(access: Access, state: State) -> list[PictureInfo]:
    sight = access.audience.sight(state)
    return [
        _info(picture, subjects)
        for picture in _of(access.battle).defer("data").order_by("id")
        if (subjects := _seen(sight, state, picture.kind, picture.subjects))
    ]


def read_visible(access: Access, state: State, picture_id: str) -> bytes:
    picture = _of(access.battle).filter(id=picture_id).first()
    sight = access.audience.sight(state)
    if picture is None or not _seen(sight, state, picture.kind, picture.subjects):
        raise Missing("there is no such picture")
    return bytes(picture.data)


def read_plan_picture(access: Access, audience: Audience, state: State, picture_id: str) -> bytes:
    """The campaign's own GM may have any of its pictures."""
    plans = ((fight.id, state.plans[fight.plan]) for fight in state.fights.values() if fight.plan)
    fights = [key for key, plan in plans if plan.picture and plan.picture.id == picture_id]
    if not access.audience.gm and not _seen(audience.sight(state), state, "backdrop", fights):
        raise Missing("there is no such picture")
    return plan_files.read(access.battle.campaign_id, "picture", picture_id)


def add(battle: StoredBattle, kind: PictureKind, subject: str, upload: bytes) -> PictureInfo:
    _check_subjects(battle, kind, [subject])
    data = reencode(upload, kind)
    picture = Picture(battle_id=battle.seating_id, kind=kind, subjects=[subject], data=data)
    with transaction.atomic():
        _lock(battle)
        _store(picture)
        if _of(battle).aggregate(size=Sum(Length("data")))["size"] > MAX_STORED_BYTES:
            limit = MAX_STORED_BYTES // 2**20
            raise Refused(f"a battle holds {limit} MB of pictures: remove one first")
    _announce(battle, kind, [subject])
    return _info(picture, [subject])


def place(battle: StoredBattle, picture_id: str, placement: PicturePlacement) -> None:
    with transaction.atomic():
        _lock(battle)
        found = _of(battle).defer("data").filter(id=picture_id)
        picture = first_or_missing(found, "there is no such picture")
        concerned = [*picture.subjects, *placement.subjects]
        picture.subjects = list(dict.fromkeys(placement.subjects))
        picture.width, picture.centre = placement.width, placement.centre
        _check_subjects(battle, picture.kind, picture.subjects)
        _store(picture)
    _announce(battle, picture.kind, concerned)


def _of(battle: StoredBattle) -> QuerySet[Picture]:
    return Picture.objects.filter(battle=battle.seating_id)


def _info(picture: Picture, subjects: list[str]) -> PictureInfo:
    kind: PictureKind = "portrait" if picture.kind == "portrait" else "backdrop"
    return PictureInfo(picture.id, kind, subjects, picture.width, picture.centre)


def _seen(sight: Sight, state: State, kind: str, subjects: Sequence[str]) -> list[str]:
    if kind == "backdrop":
        fights = filter(None, map(state.fights.get, subjects))
        return [fight.id for fight in fights if sight.sees_fight(state, fight)]
    units = filter(None, map(state.units.get, subjects))
    return [unit.id for unit in units if unit.status != "removed" and sight.sees(state, unit)]


def _check_subjects(battle: StoredBattle, kind: str, subjects: Sequence[str]) -> None:
    state = load_head(battle.id).state
    for subject in subjects:
        (state.fight if kind == "backdrop" else state.unit)(subject)


def _lock(battle: StoredBattle) -> None:
    StoredBattle.objects.select_for_update(no_key=True).get(id=battle.seating_id)


def _store(picture: Picture) -> None:
    """Takes its subjects from the pictures that they had, and drops any that is left with none."""
    taken = set(picture.subjects)
    same_kind = Picture.objects.filter(battle=picture.battle_id, kind=picture.kind)
    overlapping = [
        other
        for other in same_kind.exclude(id=picture.id).defer("data")
        if taken.intersection(other.subjects)
    ]
    for earlier in overlapping:
        earlier.subjects = [subject for subject in earlier.subjects if subject not in taken]
    for each in (*overlapping, picture):
        if each.subjects:
            each.save()
        else:
            each.delete()


def _announce(battle: StoredBattle, kind: str, subjects: Sequence[str]) -> None:
    for key in StoredBattle.objects.filter(sharing_seats(battle)).values_list("id", flat=True):
        state = load_head(key).state
        sees = partial(_seen, state=state, kind=kind, subjects=subjects)
        tell(key, PicturesChanged(), addresses_that_see(sees, AccessList.read(key), state))
