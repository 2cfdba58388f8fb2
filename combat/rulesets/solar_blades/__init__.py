"""Solar Blades & Cosmic Spells: four scales, played on range bands."""

from combat.rulesets.solar_blades.rules import SolarBlades

ruleset = SolarBlades()
