"""WCRPG: characters, vehicles and capital ships in one fight (chapter 9.5)."""

from combat.rulesets.wcrpg.game import Wcrpg

ruleset = Wcrpg()
