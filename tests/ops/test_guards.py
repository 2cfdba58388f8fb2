import httpx
import pytest
from django.core.asgi import get_asgi_application

from combat.ops.guards import limit_body, same_origin_only

OURS = "http://table.test:8000"
FOREIGN = ["http://evil.test:8000", "http://table.test:8001", "https://table.test:8000", "null"]


async def welcome(scope, receive, send):
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
    else:
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})


async def status(app, method, **request):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=OURS) as client:
        return (await client.request(method, "/healthz", **request)).status_code


async def socket_opens(headers):
    sent = []

    async def send(message):
        sent.append(message["type"])

    pairs = [(b"host", b"table.test:8000"), *((k.encode(), v.encode()) for k, v in headers.items())]
    await same_origin_only(welcome)(
        {"type": "websocket", "scheme": "ws", "headers": pairs}, None, send
    )
    return sent == ["websocket.accept"]


@pytest.mark.parametrize("origin", FOREIGN)
async def test_another_site_can_link_here_but_not_act(origin):
    guarded, headers = same_origin_only(welcome), {"origin": origin}
    assert await status(guarded, "GET", headers=headers) == 200
    assert await status(guarded, "POST", headers=headers) == 403
    assert await status(guarded, "DELETE", headers=headers) == 403
    assert not await socket_opens(headers)


@pytest.mark.parametrize("headers", [{"origin": OURS}, {"origin": "https://public.test"}, {}])
async def test_our_own_pages_and_programs_can_act(headers, settings):
    settings.PUBLIC_URL = "https://public.test"
    assert await status(same_origin_only(welcome), "POST", headers=headers) == 200
    assert await socket_opens(headers)


@pytest.mark.parametrize(("size", "expected"), [(100, 200), (101, 413)])
async def test_a_body_past_the_limit_is_refused_declared_or_not(settings, size, expected):
    async def drip():
        for _ in range(size):
            yield b"x"

    settings.MAX_REQUEST_BYTES = 100
    app = limit_body(get_asgi_application())
    assert await status(app, "GET", content=b"x" * size) == expected
    assert await status(app, "GET", content=drip()) == expected
