"""Makes a unit of a roster's row, once its cells have been read."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from combat.engine.ruleset import Ruleset, Template
from combat.engine.sheets.counters import checked_tracks
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.sheets.scalars import hint, nearest, plain, quoted, read_scalar
from combat.engine.sheets.units import read_stats, sheet_of
from combat.formats.roster.counters import Counters, take_shares
from combat.formats.roster.extras import put_extras
from combat.formats.roster.findings import ColumnFault, Findings
from combat.formats.roster.game_columns import RosterUnit, columns_of
from combat.formats.roster.items import Item, ItemMaker
from combat.rulesets.shared.fields import KIND, Heading

_POST_WORDS = (
    ("pilot", "driver", "helm", "helmsman", "piloting", "flight"),
    ("gunner", "guns", "gunnery", "weapons", "turret", "tactical"),
    ("engineer", "engineering", "engines", "mechanic"),
    ("commander", "commanding", "command", "captain"),
    ("science", "scientist", "sensors", "spotter", "lookout"),
    ("communications", "comms", "signals"),
    ("medic", "medical", "doctor"),
)


class Row:
    """A unit's cells, read and sorted by what they describe."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.is_valid = True
        self.parts: dict[str, dict[str, Any]] = {"unit": {}, "stat": {}, "current": {}, "track": {}}
        self.items: dict[tuple[str, int, int], Item] = defaultdict(dict)
        """By list, row and number."""
        self.extras: dict[tuple[str, str], Any] = {}
        """Its skills, counters and notes, by sort and name."""
        self.headings: list[Heading] = []
        """Those of its cells' headings that imply other stats."""


def normalised(unit: RosterUnit, rules: Ruleset[Any]) -> RosterUnit:
    """Checks a unit, and gives it the form that reading it from a roster would."""
    words = {
        column.field: read_scalar(text, column.kind)
        for column in columns_of(rules.stats_type).unit
        if isinstance(text := getattr(unit, column.field, None), str)
    }
    stats = read_stats(rules, unit.sheet)
    return replace(unit, **words, **_sheet_and_tracks(stats, unit.tracks, rules))


def _sheet_and_tracks(stats: Any, tracks: dict[str, int], rules: Ruleset[Any]) -> dict[str, Any]:
    if tracks:
        fresh = fresh_tracks_of(rules, stats)
        tracks = {k: v for k, v in checked_tracks(rules, stats, tracks).items() if v != fresh[k]}
    return {"sheet": sheet_of(stats).values, "tracks": tracks}


class UnitMaker:
    def __init__(self, rules: Ruleset[Any], findings: Findings) -> None:
        self.rules, self.findings = rules, findings
        self.columns = columns = columns_of(rules.stats_type)
        templates = rules.templates()
        self.templates = {plain(each.name): each for each in templates}
        self.templates |= {plain(each.key): each for each in templates}
        self.lists = [ItemMaker(name, items, templates) for name, items in columns.lists.items()]
        self.posts = {
            word: post
            for post in rules.posts
            for words in _POST_WORDS
            if post in words
            for word in words
        } | {plain(post): post for post in rules.posts}
        self.counter_labels = {
            plain(counter.label)
            for each in templates
            for counter in rules.counters(read_stats(rules, each.sheet)).values()
        }
        """A counter of a sheet's own cannot have one of these names."""
        self.required = [column for column in columns.stats if column.required]
        self.whole_sheet = {column.field for column in columns.stats if column.default is not None}
        self.kind_specific = [
            each for each in columns.stats if each.hints.kinds or each.hints.means
        ]

    def unit(self, row: Row, *, with_shares: bool) -> RosterUnit:
        """`with_shares` says whether to look for cells such as 45/60."""
        about, given = row.parts["unit"], row.parts["stat"]
        template = self._template(row)
        if template:
            about.setdefault("name", template.name)
        if "name" not in about:
            raise ColumnFault("the name is missing", "Name")
        if "post" in about:
            about["post"] = self._post(about["post"], about["name"])
        sheet = (template.sheet if template else {}) | self._for_post(about.get("post")) | given
        self._imply(row, sheet, from_template=template is not None)
        kind = sheet.get(KIND, self.columns.kind.default if self.columns.kind else "")
        if self.columns.kind and not template and KIND not in sheet:
            text = f"With no Template or Kind, these are of the Kind {kind}"
            self.findings.remark(text, about["name"])
        self._remark_on_unused_stats(given, kind, about["name"])
        for maker in self.lists:
            items = [(key[2], item) for key, item in row.items.items() if key[0] == maker.within]
            if items:
                sheet[maker.within] = maker.items(items, sheet.get(maker.within, []), kind)
        if absent := [each.heading for each in self.required if each.field not in sheet]:
            raise ColumnFault(f"it needs a value for {', '.join(absent)}", absent[0])
        shares = take_shares(sheet, self.columns) if with_shares else []
        left = put_extras(sheet, row.extras, self.rules.attributes) | row.parts["current"]
        stats, tracks = read_stats(self.rules, sheet), {}
        if shares or left or row.parts["track"]:
            counters = Counters(self.rules, stats)
            tracks = counters.from_track_columns(row.parts["track"], self.findings, about["name"])
            tracks |= counters.from_current_columns(left)
            tracks |= counters.from_shares(shares)
        return RosterUnit(**about, **_sheet_and_tracks(stats, tracks, self.rules))

    def _for_post(self, post: str | None) -> dict[str, Any]:
        hinted = ((column.field, column.hints.by_post) for column in self.columns.stats)
        return {field: values[post] for field, values in hinted if post in values} if post else {}

    def _template(self, row: Row) -> Template | None:
        about, given = row.parts["unit"], row.parts["stat"]
        if (wanted := about.pop("template", None)) is not None:
            if plain(wanted) not in self.templates:
                advice = hint(wanted, (each.name for each in self.rules.templates()))
                raise ColumnFault(f"{quoted(wanted)} is not a template; {advice}", "Template")
            return self.templates[plain(wanted)]
        name = about.get("name", "")
        template = self.templates.get(plain(name))
        if not given and not row.items:
            if name and template is None:
                raise ColumnFault(f"{quoted(name)} needs a template or stats", "Template")
            return template
        stands_alone = KIND in given or self.whole_sheet <= given.keys()
        if template is None or stands_alone or plain(template.name) != plain(name):
            return None
        self.findings.remark("Started from the ready-made unit of the same name", name)
        return template

    def _post(self, word: str, name: str) -> str | None:
        if post := self.posts.get(plain(word)):
            return post
        if near := nearest(word.casefold(), self.rules.posts):
            raise ColumnFault(f"{quoted(word)} is not a post; did you mean {near!r}?", "Post")
        if plain(word) != "passenger":
            posts = ", ".join(self.rules.posts) or "none"
            self.findings.remark(f"The posts are {posts}, so these hold none", f"{name} ({word})")
        return None

    def _imply(self, row: Row, sheet: dict[str, Any], *, from_template: bool) -> None:
        for heading in row.headings:
            for field, value in heading.implies.items():
                column = next(each for each in self.columns.stats if each.field == field)
                has = sheet.setdefault(field, column.default if from_template else value)
                if has != value:
                    raise ColumnFault(
                        f"{heading.text} goes with {column.heading} {value}, and this unit's is "
                        f"{has}; give its figure in a column of its own",
                        heading.text,
                    )

    def _remark_on_unused_stats(self, given: dict[str, Any], kind: str, name: str) -> None:
        """Tells of stats that will not be on the unit's card."""
        for column in self.kind_specific:
            if given.get(column.field, column.default) == column.default:
                continue
            if kind in column.hints.means:
                self.findings.remark(f"{column.hints.means[kind]}. This concerns", name)
            elif column.hints.kinds and kind not in column.hints.kinds:
                sort = kind.replace("_", " ")
                self.findings.remark(f"{column.heading} is not meant for the Kind {sort}", name)
