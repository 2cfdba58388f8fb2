"""Altered Realms: Standard, Deca and Hecto scales, played on tiles."""

from combat.rulesets.altered_realms.game import AlteredRealms

ruleset = AlteredRealms()
