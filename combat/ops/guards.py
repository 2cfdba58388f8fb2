"""Refusals made before a request or a socket reaches Django."""

import msgspec
from django.conf import settings

from combat.api.routing import STATUS
from combat.live.asgi import App, Message, Receive, Scope, Send
from combat.play.messages.problems import problem_of, too_large
from combat.play.messages.requests import Problem

READING_METHODS = {"GET", "HEAD", "OPTIONS"}


def same_origin_only(app: App) -> App:
    """Another site's page may neither open a socket nor change anything with our cookies.

    Browsers always name the origin of these; a request with none is a program's own.
    """

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") in READING_METHODS or not _is_foreign(scope):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await _refuse(send, Problem("forbidden", "this request came from another site"))

    return guarded


def limit_body(app: App) -> App:
    """Django saves a whole body to disk before it looks at it, so its size is checked here."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if declared <= settings.MAX_REQUEST_BYTES:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= settings.MAX_REQUEST_BYTES:
                    return message
            await _refuse(send, problem_of(too_large(settings.MAX_REQUEST_BYTES)))
            return {"type": "http.disconnect"}

        await app(scope, receive_within_limit, send)

    return guarded


def _is_foreign(scope: Scope) -> bool:
    headers = dict(scope.get("headers", ()))
    if b"origin" not in headers:
        return False
    scheme = b"https" if scope.get("scheme") in ("https", "wss") else b"http"
    addressed = scheme + b"://" + headers.get(b"host", b"")
    return headers[b"origin"] not in (addressed, settings.PUBLIC_URL.encode())


async def _refuse(send: Send, problem: Problem) -> None:
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": STATUS[problem.code], "headers": headers})
    await send({"type": "http.response.body", "body": msgspec.json.encode(problem)})
