"""Every HTTP route. A feature adds its module's `routes` to this list."""

from django.http import HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt

from combat.api import openapi
from combat.api.guards import anyone
from combat.api.routes import (
    archives,
    battles,
    campaigns,
    chat,
    games,
    history,
    invitations,
    jobs,
    library,
    odds,
    pictures,
    planning,
    rolls,
    seats,
    television,
    war_room,
)
from combat.api.routing import Routes, json_response, problem_response, url_patterns
from combat.play.access.rights import Caller
from combat.play.messages.requests import Problem

routes = Routes()
routes += campaigns.routes
routes += games.routes
routes += battles.routes
routes += seats.routes
routes += invitations.routes
routes += jobs.routes
routes += war_room.routes
routes += odds.routes
routes += library.routes
routes += planning.routes
routes += chat.routes
routes += pictures.routes
routes += rolls.routes
routes += television.routes
routes += history.routes
routes += archives.routes


@routes.get("/api/openapi.json", allow=anyone)
def describe_api(_: Caller) -> HttpResponse:
    """This document."""
    return json_response(openapi.document(routes))


@csrf_exempt
def no_such_route(_: HttpRequest) -> HttpResponse:
    return problem_response(Problem("not_found", "there is no such route: see /api/openapi.json"))


urlpatterns = [*url_patterns(routes), re_path("^api/", no_such_route)]
