"""Request and response types for games, campaigns, battles, seats and invitations."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from combat.engine.commands import Setup
from combat.engine.display import Shown
from combat.engine.ruleset import HouseRule, Template
from combat.engine.state import Amount, Id, Name, Side, Value
from combat.play.access.links import Link
from combat.play.messages.requests import Count, Handle
from combat.play.messages.updates import Role, Viewpoint
from combat.store.heads import Hold
from combat.store.summary import Summary

# Games and samples


class RulesetInfo(Shown, frozen=True):
    key: str
    name: str
    credit: str
    stats_schema: dict[str, Any]
    """The JSON Schema of a unit's sheet."""
    scales: tuple[str, ...]
    damage_scales: dict[str, int]
    posts: tuple[str, ...]
    systems: tuple[str, ...]
    house_rules: tuple[HouseRule, ...]
    templates: tuple[Template, ...]
    manual: bool = False
    """It has no computer player, Simple Combat or odds."""


class Sample(Shown, frozen=True):
    key: str
    name: str
    ruleset: str
    description: str
    fights: int
    units: int
    players: int


class StartSample(Value, frozen=True):
    campaign: Id | None = None
    """With none, the GM's newest campaign, or a new one."""
    begin: bool = True
    """Opens round 1 at once."""


# Campaigns


class CampaignInfo(Shown, frozen=True):
    id: str
    name: str
    gm: bool
    """Whether the caller runs it."""
    house: dict[str, dict[str, int]] = {}
    """By ruleset, the numbers that new battles take in place of the defaults."""


class Me(Shown, frozen=True):
    server: bool
    """On a server a GM signs in; on a laptop they follow the GM's link."""
    host: bool
    """Whether the caller may make campaigns."""
    account: str | None
    campaigns: list[CampaignInfo]


class NewCampaign(Value, frozen=True):
    name: Name


class CampaignChange(Value, frozen=True):
    name: Name | None = None
    house: dict[Id, dict[Id, Amount]] = {}
    """Replaces the numbers of each ruleset that it names."""
    house_changes: dict[Id, dict[Id, Amount]] = {}
    """By ruleset, changes these numbers and leaves the others."""


# Battles


class NewBattle(Value, frozen=True):
    """Give a `setup`, or the text of a `scenario` file."""

    setup: Setup | None = None
    scenario: str | None = None
    begin: bool = False
    id: Id | None = None
    """With it, sending the request again gives the same battle."""


class BattleInfo(Shown, frozen=True):
    id: str
    campaign: str
    name: str
    ruleset: str
    round: int
    phase: str
    hold: Hold
    role: Role
    created: datetime
    parent: str | None = None
    summary: Summary | None = None
    """For the GM alone."""
    copies: bool = False
    """Its results do not reach the records, unless it is adopted."""


class BattleFilter(Value, frozen=True):
    campaign: Id | None = None


class CheckQuery(Value, frozen=True):
    unit: Id
    modifier: Amount = 0


class UnitQuery(Value, frozen=True):
    unit: Id


class LogQuery(Viewpoint, frozen=True):
    round: Count | None = None
    """With none, the latest."""
    until: Handle | None = None


# Seats


class AddressChoice(Value, frozen=True):
    address: Annotated[str, Meta(max_length=15, pattern=r"^[0-9.]*$")] = ""
    """One of a laptop's `addresses`. With none, the first."""


class InviteChoice(AddressChoice, frozen=True):
    side: Id | None = None
    watch: bool = False
    """The link that opens no parts."""


class InviteLink(Shown, frozen=True):
    link: Link
    side: Side | None = None
    """Whose parts it opens."""
    watch: bool = False
    on_tv: bool = False


class InviteLinks(Shown, frozen=True):
    """The last link is the one that a whole room may see."""

    battle: str
    """The outermost one, in which its places are."""
    links: list[InviteLink]
    addresses: list[str]
    """Those by which a laptop may be reached, the likeliest first."""


class OfferedPart(Shown, frozen=True):
    id: str
    name: str
    side: str
    """The side's name."""
    taken_by: str | None = None
    yours: bool = False


class Invitation(Shown, frozen=True):
    battle: str
    name: str
    campaign: str
    """The campaign's name."""
    ruleset: str
    parts: list[OfferedPart]
    role: Role | None = None
    """What the caller is in this battle already."""
    your_name: str | None = None
    your_part: str | None = None
    """The name of the part that the caller holds, and would give up."""
    refusal: str | None = None
    """Why the caller is offered no parts."""


class Claim(Value, frozen=True):
    player: Id | None = None
    """The part to take. With none, the caller watches."""
    name: Name | None = None
    """With none, the seat's name so far, or else that of its part in each battle."""
    id: Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{20,80}$")] | None = None
    """Random and secret. Sent again by a caller with no seat, it gets the seat that it made."""


class Joined(Shown, frozen=True):
    """The GM takes no part by joining, and stays "gm"."""

    battle: str
    role: Role


class SeatInfo(Shown, frozen=True):
    id: str
    name: str
    gm: bool
    places: dict[str, str | None]
    """By battle, its part there; `null` where it watches."""
    guest: str | None = None
    """For a seat with no name of its own, what it is called apart from its parts."""


class ChangesQuery(Value, frozen=True):
    before: Count | None = None
    """A change's id. With none, the latest."""


class NewSeat(Value, frozen=True):
    name: Name
    gm: bool = False


class SeatKey(Shown, frozen=True):
    """A seat's secret: a link for a browser, a token for a bot."""

    id: str
    token: str
    link: Link


class PlayerChoice(Value, frozen=True):
    name: Name


class PlayerSeating(PlayerChoice, frozen=True):
    seat: Id | None


class Seating(Value, frozen=True):
    """With no `seat`, the part is freed. With no `player`, the seat watches."""

    player: Id | None = None
    seat: Id | None = None
