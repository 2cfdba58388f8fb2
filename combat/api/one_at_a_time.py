"""Middleware that answers GET requests for the same address of a battle one at a time."""

from collections.abc import Awaitable, Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware

from combat.store.threads import Turns

View = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def one_reader_at_a_time(view: View) -> View:
    """It comes before Django's own middleware, which gives each of a crowd a busy thread."""
    turns = Turns()

    async def in_turn(request: HttpRequest) -> HttpResponseBase:
        if request.method != "GET" or not request.path.startswith("/api/battles/"):
            return await view(request)
        async with turns.of(request.path):
            return await view(request)

    return in_turn
