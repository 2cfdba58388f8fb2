import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
http = get_asgi_application()

# Consumers import models, so Django must be set up first.
from combat.live.lifespan import lifespan  # noqa: E402
from combat.live.routing import websocket_urlpatterns  # noqa: E402
from combat.ops.guards import limit_body, same_origin_only  # noqa: E402
from combat.ops.metrics import count_sockets  # noqa: E402

websocket = count_sockets(CookieMiddleware(URLRouter(websocket_urlpatterns)))
application = same_origin_only(
    ProtocolTypeRouter({"http": limit_body(http), "websocket": websocket, "lifespan": lifespan})
)
