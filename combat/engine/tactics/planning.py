"""What each of a side's units means to do this round, under the full rules and Simple Combat."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.state import Conduct
from combat.engine.tactics import errands
from combat.engine.tactics.attacking import attack, fire_on_the_way, keep_friends_clear
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.priorities import priorities
from combat.engine.tactics.routes import fit_to_route
from combat.engine.tactics.seeking import Seeking
from combat.engine.tactics.targeting import WEIGHED, Squad, Targets


class Plan:
    """With `broken`, all flee that can."""

    def __init__(self, outlook: Outlook, *, broken: bool = False) -> None:
        self._outlook, self._broken = outlook, broken
        for piece in outlook.enemies + outlook.incoming:
            piece.aimed = 0
        self._fallen = [piece for piece in outlook.forces.fallen if piece.side == outlook.side]
        self._exposed = errands.most_exposed(outlook)
        self._targets: dict[Conduct, Targets] = {}
        seen = outlook.enemies or outlook.incoming or outlook.has_routes
        self._usual_targets = self._targets_for(outlook.usual) if seen else None
        self._seeking = Seeking(outlook) if outlook.has_routes else None

    def intents(self, pieces: Iterable[Piece]) -> list[Intent]:
        """Units that are alike and stand together follow the first of them."""
        outlook, found = self._outlook, []
        led: dict[object, tuple[Intent, Squad]] = {}
        apart = self._exposed, outlook.ward(outlook.usual)
        for piece in pieces:
            unit, key = piece.unit, None
            if unit.conditions and not unit.can_act:
                continue
            if not (piece.carries or piece.locked_on or unit.conduct or piece in apart):
                key = piece.kind, piece.x, piece.y
            if (lead := led.get(key)) and _can_follow(piece, *lead):
                intent, squad = replace(lead[0], piece=piece, target=lead[1].front), lead[1]
                squad.take(intent.volley)
            else:
                intent, aimed_at = self._intent(piece)
                if outlook.has_routes:
                    fit_to_route(outlook, intent)
                if intent.volley.area:
                    keep_friends_clear(outlook, intent)
                if aimed_at:
                    aimed_at.take(intent.volley)
                    if key and not intent.deeds:
                        led[key] = intent, aimed_at
            found.append(intent)
        return found

    def _intent(self, piece: Piece) -> tuple[Intent, Squad | None]:
        outlook, kind, targets = self._outlook, piece.kind, self._usual_targets
        if targets is None:
            return Intent(piece, "sees no enemy"), None
        conduct = outlook.usual
        if piece.unit.conduct:
            conduct = outlook.conduct_of(piece)
            targets = self._targets_for(conduct)
        if (self._broken or conduct.stance == "flee" or outlook.prize) and (
            errand := self._errand(piece, conduct, targets)
        ):
            errand.on_an_errand = True
            return errand, None
        green = conduct.skill == "green"
        stays = conduct.stance != "advance" and outlook.stays(piece, conduct)
        aim = targets.choose(piece, 0 if stays else kind.step, 0 if stays else kind.dash, green)
        intent = attack(outlook, piece, aim[0].front, aim[1], aim[2], conduct) if aim else None
        if piece.carries and (launch := errands.launch(outlook, piece, intent, targets)):
            return launch, None
        if (
            self._fallen
            and not green
            and (aid := errands.aid(outlook, piece, self._fallen, intent))
        ):
            return aid, None
        if intent is None or aim is None:
            return self._without_a_target(piece, conduct, targets), None
        if intent.moves and not intent.volley.damage:
            fire_on_the_way(intent, targets)
            if intent.volley.damage:
                return intent, None
        if piece is self._exposed and not green:
            errands.defend(outlook, intent)
        if intent.volley.spare:
            errands.mend(outlook, intent)
        return intent, aim[0]

    def _errand(self, piece: Piece, conduct: Conduct, targets: Targets) -> Intent | None:
        outlook = self._outlook
        if self._broken or conduct.stance == "flee":
            reason = "its side is broken" if self._broken else "gets away"
            return errands.flee(outlook, piece, targets, reason)
        return errands.board(outlook, piece, outlook.prize) if outlook.prize else None

    def _targets_for(self, conduct: Conduct) -> Targets:
        targets = self._targets.get(conduct)
        if targets is None:
            ranked, weighed = (
                priorities(self._outlook, conduct),
                WEIGHED[conduct.skill or "regular"],
            )
            targets = self._targets[conduct] = Targets(self._outlook, ranked, weighed)
        return targets

    def _without_a_target(self, piece: Piece, conduct: Conduct, targets: Targets) -> Intent:
        outlook = self._outlook
        if self._seeking:
            intent = self._seeking.intent(piece, conduct)
        else:
            matchup = piece.kind.against(targets.squads[0].as_target)
            intent = Intent(piece, "has nothing in range", None, matchup, matchup.idle(0))
        errands.mend(outlook, intent)
        if intent.deeds and not intent.moves:
            intent.reason = "makes repairs"
        elif not outlook.stays(piece, conduct) and targets.are_proof_against(piece):
            return errands.flee(outlook, piece, targets, "can hurt nobody, and leaves") or intent
        return intent


def _can_follow(piece: Piece, lead: Intent, squad: Squad) -> bool:
    """It may matter who moves first, unless it stands and fires at range."""
    if squad.left <= 0 or lead.target is None:
        return False
    if lead.volley.damage and lead.matchup and lead.matchup.close >= piece.kind.step:
        return True
    return (piece.turn < squad.front.turn) == (lead.piece.turn < lead.target.turn)
