"""The actions, in the order of the menu."""

from combat.rulesets.shared.stations.manning import CREW_VERBS
from combat.rulesets.wcrpg.verbs.attack import Attack
from combat.rulesets.wcrpg.verbs.flying import SHAKE, TAIL, Burn, DropDecoy, Manoeuvre, Ram
from combat.rulesets.wcrpg.verbs.movement import Evade, Move
from combat.rulesets.wcrpg.verbs.officers import FULL_ROUND_DUTIES, TargetSystem
from combat.rulesets.wcrpg.verbs.preparation import Lock, Ready, Reload
from combat.rulesets.wcrpg.verbs.support import Aid, Repair

VERBS = (
    *(SHAKE, TAIL, Manoeuvre(), Attack(), Move(), Lock(), TargetSystem(), Reload()),
    *(Evade(), Burn(), DropDecoy(), Ready(), Repair(), *FULL_ROUND_DUTIES, Aid(), Ram()),
    *CREW_VERBS,
)
