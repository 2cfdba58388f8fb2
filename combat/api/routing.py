"""Routes as typed functions. Their annotations check the input and write the OpenAPI document.

    routes = Routes()

    @routes.post("/api/battles/{battle}/notes/{note}", allow=battle_gm)
    def amend(access: Access, note: str, body: Amendment) -> Amended:
        '''The first line becomes the route's summary.'''

The first parameter gets what the `allow` guard returns. The others are filled by name: `body`
(JSON, or as it came if it is `bytes`), `query`, `call`, or a part of the path. A plain function
runs in a thread and may use the database. It returns its type, `None`, or any Django response.

One whose work grows with a battle, a library or a file is marked `slow`. It takes turns with its
table's other slow requests, and large battles take turns with each other. If `slow` is a name, all
requests of that name take turns. With `isolate_if` it is slow too, and a request that passes that
test gets a process of its own, where it has no `call`, sends no notices and cannot stream its
answer.
"""

import asyncio
import inspect
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, TypeVar, get_type_hints

import msgspec
from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt

from combat.api.own_process import in_process
from combat.play.access.links import Site
from combat.play.access.rights import COOKIE_PREFIX, Access, Caller, identify
from combat.play.messages.problems import decode, problem_of, read_query, too_large
from combat.play.messages.requests import Problem, ProblemCode
from combat.store.summary import has_large_past
from combat.store.tables.battles import Host, Seat
from combat.store.threads import in_thread, slow_requests

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Any])

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
STATUS: dict[ProblemCode, int] = {
    "malformed": 400,
    "unknown_caller": 401,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "too_large": 413,
    "refused": 422,
    "too_fast": 429,
    "fault": 500,
    "unavailable": 503,
}


class Call:
    """One request. Reading `caller` for the first time uses the database."""

    def __init__(self, request: HttpRequest, parts: dict[str, str]) -> None:
        self.request = request
        self.parts = parts
        self.cookies: dict[str, str] = {}

    @cached_property
    def caller(self) -> Caller:
        request = self.request
        return identify(request.user, request.COOKIES, request.headers.get("Authorization", ""))

    def site(self, address: str) -> Site:
        """Where links for other devices lead, by way of the laptop's `address` if it has that."""
        return Site(self.request.build_absolute_uri("/").removesuffix("/"), address)

    def set_token_cookie(self, holder: Seat | Host) -> None:
        """Puts a token in the browser. No cookie takes the place of one with other rights."""
        if isinstance(holder, Host):
            name = "host"
        else:
            name = f"{'gm' if holder.gm else 'seat'}_{holder.campaign_id}"
        self.cookies[COOKIE_PREFIX + name] = holder.token


Guard = Callable[[Call], object]
RequestTest = Callable[[Call], bool]


@dataclass(frozen=True)
class Route:
    method: str
    address: str
    allow: Guard
    handler: Callable[..., Any]
    max_bytes: int
    slow: bool | str
    isolate_if: RequestTest | None

    @property
    def parts(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.address)

    @property
    def types(self) -> dict[str, Any]:
        return _types(self.handler)

    async def answer(self, call: Call) -> HttpResponseBase:
        handler = self.handler
        if inspect.iscoroutinefunction(handler):
            # Not on the request's thread, which would hold a pooled connection all the while.
            work = await in_thread(lambda: _bind(handler, self.allow(call), self._given(call)))
            # A caller who hangs up must not stop a command between the disk and the sockets.
            return _response(await asyncio.shield(work()))
        if self.slow or self.isolate_if:
            return await self._answer_in_turn(call)
        return await sync_to_async(lambda: _respond(handler, self.allow(call), self._given(call)))()

    async def _answer_in_turn(self, call: Call) -> HttpResponseBase:
        """Only a caller with the right joins a queue, and the body stays on disk until its turn."""

        def admit() -> tuple[object, Hashable, bool]:
            allowed, caller = self.allow(call), call.caller
            table = call.parts.get("battle") or call.parts.get("campaign")
            is_isolated = self.isolate_if is not None and self.isolate_if(call)
            return allowed, table or (caller.user, *caller.seats), is_isolated

        def respond() -> HttpResponseBase:
            work = partial(_respond, self.handler, allowed, self._given(call))
            return in_process(work) if is_isolated else work()

        allowed, owner, is_isolated = await in_thread(admit)
        is_large = isinstance(allowed, Access) and has_large_past(allowed.battle)
        kinds = ["a process"] if is_isolated else ["a large past"] if is_large else []
        named = [self.slow] if isinstance(self.slow, str) else []
        return await slow_requests.run(respond, owner, *named, *kinds)

    def _given(self, call: Call) -> dict[str, Any]:
        return {name: self._argument(name, call) for name in self._parameters}

    @cached_property
    def _parameters(self) -> list[str]:
        return list(inspect.signature(self.handler).parameters)[1:]

    def _argument(self, name: str, call: Call) -> object:
        if name == "body":
            return self._body(call.request)
        if name == "query":
            return read_query(call.request.GET.dict(), self.types["query"])
        return call if name == "call" else call.parts[name]

    def _body(self, request: HttpRequest) -> bytes:
        data = request.read(self.max_bytes + 1)
        if len(data) > self.max_bytes:
            raise too_large(self.max_bytes)
        return data


def body_over(size: int) -> RequestTest:
    """For `isolate_if`."""
    return lambda call: int(call.request.headers.get("Content-Length") or size + 1) > size


@cache
def _types(handler: Callable[..., Any]) -> dict[str, Any]:
    return get_type_hints(handler, include_extras=True)


@cache
def _decoder(handler: Callable[..., Any]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(_types(handler)["body"])


def _bind(handler: Callable[..., T], allowed: object, given: dict[str, Any]) -> Callable[[], T]:
    if "body" in given and _types(handler)["body"] is not bytes:
        given = given | {"body": decode(given["body"] or b"{}", _decoder(handler))}
    return partial(handler, allowed, **given)


def _respond(
    handler: Callable[..., Any], allowed: object, given: dict[str, Any]
) -> HttpResponseBase:
    """From the body's bytes to the answer's, since decoding and encoding grow with the work."""
    try:
        return _response(_bind(handler, allowed, given)())
    except Exception as error:  # noqa: BLE001 - only a response can leave another process
        return problem_response(problem_of(error))


def _response(result: object) -> HttpResponseBase:
    if isinstance(result, HttpResponseBase):
        return result
    return HttpResponse(status=204) if result is None else json_response(result)


class Method:
    """The decorator for one HTTP method. A body may be as large as a socket's message."""

    def __init__(self, routes: list[Route], name: str) -> None:
        self._routes, self._name = routes, name

    def __call__(
        self,
        address: str,
        *,
        allow: Guard,
        max_bytes: int = settings.MAX_SOCKET_MESSAGE_BYTES,
        slow: bool | str = False,
        isolate_if: RequestTest | None = None,
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self._routes.append(
                Route(self._name, address, allow, handler, max_bytes, slow, isolate_if)
            )
            return handler

        return register


class Routes(list[Route]):
    def __init__(self) -> None:
        self.get, self.post, self.put, self.patch, self.delete = (
            Method(self, name) for name in ("GET", "POST", "PUT", "PATCH", "DELETE")
        )


def url_patterns(routes: Iterable[Route]) -> list[URLPattern]:
    by_address: dict[str, dict[str, Route]] = {}
    for route in routes:
        by_address.setdefault(route.address, {})[route.method] = route
    return [
        path(re.sub(r"{(\w+)}", r"<slug:\1>", address[1:]), _view(methods))
        for address, methods in by_address.items()
    ]


def json_response(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json", status)


def problem_response(problem: Problem) -> HttpResponse:
    return json_response(problem, STATUS[problem.code])


def _came_by_https(request: HttpRequest) -> bool:
    """A laptop's tunnel shows itself by `X-Forwarded-Proto`, or else by its name in `Host`."""
    by_name = f"https://{request.headers.get('Host')}" == settings.PUBLIC_URL
    return settings.SESSION_COOKIE_SECURE or request.is_secure() or by_name


def _view(methods: dict[str, Route]) -> Callable[..., Any]:
    @csrf_exempt  # writes from another origin never get this far: see combat.ops.guards
    async def view(request: HttpRequest, **parts: str) -> HttpResponseBase:
        call, allowed = Call(request, parts), ", ".join(methods)
        if (route := methods.get(request.method or "")) is None:
            refusal = json_response(Problem("malformed", f"this address takes {allowed}"), 405)
            refusal["Allow"] = allowed
            return refusal
        try:
            response = await route.answer(call)
        except Exception as error:  # noqa: BLE001 - every failure is answered in one form
            response = problem_response(problem_of(error))
        response.headers.setdefault("Cache-Control", "no-store")
        secure = bool(call.cookies) and _came_by_https(request)
        for name, token in call.cookies.items():
            response.set_cookie(
                name, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
            )
        return response

    return view
