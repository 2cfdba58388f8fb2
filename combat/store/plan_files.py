"""Stores the pictures of a campaign's deck plans, and the plans of its library, each once."""

import re
from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta
from typing import Literal

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet, Sum
from django.utils import timezone

from combat.engine.errors import Refused
from combat.engine.state import DeckPlan
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan
from combat.formats.scenario.plans import plan_id
from combat.store.reading import first_or_missing
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.store.tables.library import LibraryUnit
from combat.store.tables.plans import PlanFile
from combat.store.wars import stream_of

Kind = Literal["picture", "plan"]

MAX_STORED_BYTES = 128 * 2**20
"""For one campaign. As base64 they still fit an import."""
KEPT_UNUSED = timedelta(days=1)
"""A draft in a browser may be all that has a picture, so even a full campaign keeps it so long."""

_PICTURE_MARK = '"top_left"'
_PICTURE = re.compile(r'"id":"([0-9a-f]{64})",' + _PICTURE_MARK)
_IN_A_WAR = re.compile(r'"(?:plan|picture)":"([0-9a-f]+)"')
_decode_plan = msgspec.json.Decoder(DeckPlan).decode


def store(campaign: str, kind: Kind, key: str, data: bytes) -> bool:
    """Whether it is new to the campaign."""
    files = PlanFile.objects.filter(campaign=campaign)
    if files.filter(key=key).update(stored=timezone.now()):
        return False
    if _size(files) + len(data) > MAX_STORED_BYTES:
        _delete_unused(campaign)
    with transaction.atomic():
        list(Campaign.with_hidden.select_for_update(no_key=True).filter(id=campaign))
        values = {"kind": kind, "size": len(data), "data": data}
        _, is_new = files.get_or_create(values, campaign_id=campaign, key=key)
        if _size(files) > MAX_STORED_BYTES:
            raise Refused(
                f"a campaign holds {MAX_STORED_BYTES // 2**20} MB of deck plans and their "
                "pictures: delete battles or library craft that have some"
            )
    return is_new


def read(campaign: str, kind: Kind, key: str) -> bytes:
    found = _files(campaign, kind, [key]).values_list("data", flat=True)
    return bytes(first_or_missing(found, f"there is no such {kind}"))


def read_each(campaign: str, kind: Kind, keys: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """Those that the campaign has, one at a time."""
    for key in sorted(keys):
        for data in _files(campaign, kind, [key]).values_list("data", flat=True):
            yield key, bytes(data)


def delete(campaign: str, keys: Collection[str]) -> None:
    PlanFile.objects.filter(campaign=campaign, key__in=keys).delete()


def store_plan(campaign: str, plan: DeckPlan) -> str:
    if (key := plan_id(plan)) not in STOCK_NAMES:
        store(campaign, "plan", key, msgspec.json.encode(plan))
    return key


def read_plan(campaign: str, key: str) -> DeckPlan:
    if key in STOCK_NAMES:
        return stock_plan(key)
    return _decode_plan(read(campaign, "plan", key))


def check_plans(campaign: str, keys: Iterable[str | None]) -> None:
    for key in sorted(set(filter(None, keys)) - set(STOCK_NAMES)):
        if not _files(campaign, "plan", [key]).exists():
            raise Refused(f"{key!r} is neither a stock plan nor one that this campaign stores")


def kept_by_campaign(campaign: str) -> tuple[dict[str, DeckPlan], set[str]]:
    """The plans and pictures of its library, and all that its war has ever had."""
    craft = LibraryUnit.objects.filter(campaign=campaign, unit__has_key="plan")
    keys = {unit["plan"] for unit in craft.values_list("unit", flat=True)}
    marked = Q(events__contains='"plan":') | Q(events__contains='"picture":')
    commits = StoredCommit.objects.filter(marked, battle=stream_of(campaign))
    for text in commits.values_list("events", flat=True).iterator(1):
        keys.update(_IN_A_WAR.findall(text))
    plans = {key: _decode_plan(data) for key, data in read_each(campaign, "plan", keys)}
    pictures = {plan.picture.id for plan in plans.values() if plan.picture}
    return plans, pictures | (keys - plans.keys())


def pictures_of_battles(which: Q) -> set[str]:
    """All that their plans have ever had, in what was undone too."""
    battles = StoredBattle.with_hidden.filter(which)
    commits = StoredCommit.objects.filter(battle__in=battles, events__contains=_PICTURE_MARK)
    texts = commits.values_list("events", flat=True).iterator(1)
    return {key for text in texts for key in _PICTURE.findall(text)}


def _files(campaign: str, kind: Kind, keys: Collection[str]) -> QuerySet[PlanFile]:
    return PlanFile.objects.filter(campaign=campaign, kind=kind, key__in=keys)


def _size(files: QuerySet[PlanFile]) -> int:
    return int(files.aggregate(total=Sum("size", default=0))["total"])


def _delete_unused(campaign: str) -> None:
    plans, pictures = kept_by_campaign(campaign)
    used = pictures_of_battles(Q(campaign=campaign)).union(plans, pictures)
    old = PlanFile.objects.filter(campaign=campaign, stored__lt=timezone.now() - KEPT_UNUSED)
    old.exclude(key__in=used).delete()
