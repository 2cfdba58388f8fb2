"""Solar Blades & Cosmic Spells: four scales, played on range bands."""

from combat.rulesets.solar_blades.game import SolarBlades

ruleset = SolarBlades()
