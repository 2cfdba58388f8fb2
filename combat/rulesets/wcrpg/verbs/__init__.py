"""The standard actions."""

from combat.rulesets.wcrpg.verbs.attack import Attack
from combat.rulesets.wcrpg.verbs.movement import Evade, Move
from combat.rulesets.wcrpg.verbs.preparation import Lock, Ready, Reload
from combat.rulesets.wcrpg.verbs.support import Aid, Repair

VERBS = (Attack(), Move(), Lock(), Reload(), Evade(), Ready(), Repair(), Aid())
