import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
http = get_asgi_application()

# Consumers import models, so Django must be set up first.
from combat.live.plain_asgi import with_posting  # noqa: E402
from combat.live.routing import websocket_urlpatterns  # noqa: E402
from combat.ops.guards import limit_body, same_origin_only  # noqa: E402
from combat.ops.lifespan import lifespan, started  # noqa: E402
from combat.ops.metrics import count_sockets  # noqa: E402

websocket = count_sockets(with_posting(CookieMiddleware(URLRouter(websocket_urlpatterns))))
router = ProtocolTypeRouter(
    {"http": limit_body(http), "websocket": websocket, "lifespan": lifespan}
)
application = started(same_origin_only(router))
