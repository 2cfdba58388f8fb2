from importlib import import_module

from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        """These add their rows to every write of a battle, whichever process makes it."""
        for module in ("digests", "scheduling", "timers"):
            import_module(f"combat.play.{module}")
