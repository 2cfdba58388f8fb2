from django.urls import path, re_path

from combat.live.consumer import BattleSocket
from combat.live.sockets import Nowhere
from combat.live.war_room import DashboardSocket

websocket_urlpatterns = [
    path("ws/battles/<slug:battle>", BattleSocket.as_asgi()),
    path("ws/campaigns/<slug:campaign>/dashboard", DashboardSocket.as_asgi()),
    re_path("", Nowhere.as_asgi()),
]
