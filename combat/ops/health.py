"""Health and readiness, for the operator's probes."""

from django.http import HttpRequest, HttpResponse, JsonResponse


async def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})
