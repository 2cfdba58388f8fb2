import pytest

from combat.engine.errors import Refused
from combat.play.table import pictures
from combat.store.tables.battles import StoredBattle
from combat.store.tables.pictures import Picture
from tests.support.images import image_file
from tests.support.skirmish import stored


def test_a_full_battle_refuses_more_pictures_and_still_swaps_one(database, monkeypatch):
    battle = StoredBattle.objects.get(id=stored())
    pictures.add(battle, "portrait", "ann", image_file())
    monkeypatch.setattr(pictures, "MAX_STORED_BYTES", len(Picture.objects.get().data))

    with pytest.raises(Refused, match="remove one first"):
        pictures.add(battle, "portrait", "bob", image_file())
    swapped = pictures.add(battle, "portrait", "ann", image_file())

    assert list(Picture.objects.values_list("id", "subjects")) == [(swapped.id, ["ann"])]
