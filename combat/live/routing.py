from django.urls import path, re_path

from combat.live.consumer import BattleSocket
from combat.live.sockets import Nowhere
from combat.live.war_room import WarRoomSocket

websocket_urlpatterns = [
    path("ws/battles/<slug:battle>", BattleSocket.as_asgi()),
    path("ws/campaigns/<slug:campaign>/dashboard", WarRoomSocket.as_asgi()),
    re_path("", Nowhere.as_asgi()),
]
