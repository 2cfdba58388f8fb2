"""Every HTTP route: the `routes` of each module in `routes/`."""

from importlib import import_module
from pkgutil import iter_modules

from django.http import HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt

from combat.api import openapi
from combat.api import routes as subjects
from combat.api.guards import anyone
from combat.api.routing import Routes, json_response, problem_response, url_patterns
from combat.play.access.rights import Caller
from combat.play.messages.requests import Problem

routes = Routes()
for subject in iter_modules(subjects.__path__, f"{subjects.__name__}."):
    routes += import_module(subject.name).routes


@routes.get("/api/openapi.json", allow=anyone)
def describe_api(_: Caller) -> HttpResponse:
    """This document."""
    return json_response(openapi.document(routes))


@csrf_exempt
def no_such_route(_: HttpRequest) -> HttpResponse:
    return problem_response(Problem("not_found", "there is no such route: see /api/openapi.json"))


urlpatterns = [*url_patterns(routes), re_path("^api/", no_such_route)]
