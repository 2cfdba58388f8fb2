"""Taking a post aboard a craft."""

from combat.engine.battle import Battle
from combat.engine.events import PostTaken
from combat.engine.state import Unit

TAKE_POST = "take_post"


def take_post(battle: Battle, unit: Unit, post: str) -> None:
    """Whoever is there takes the post that it leaves, if any."""
    if holder := battle.posted(battle.state.unit(unit.aboard), post):
        battle.emit(PostTaken(holder.id, unit.post))
    battle.emit(PostTaken(unit.id, post))


def return_to_posts(battle: Battle, craft: Unit) -> None:
    """Once the fight aboard is over, for those who left a post that is still free."""
    for unit in battle.state.riders(craft.id):
        if unit.left_post and unit.side == craft.side and not battle.posted(craft, unit.left_post):
            take_post(battle, unit, unit.left_post)
