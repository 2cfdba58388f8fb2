from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.views.decorators.http import require_safe

from combat.ops import health, metrics


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The browser app's one page, which chooses its screen by the address."""
    html = (settings.STATIC_ROOT / "index.html").read_bytes()
    return HttpResponse(html, headers={"Cache-Control": "no-cache"})


urlpatterns = [
    path("healthz", health.alive),
    path("readyz", health.ready),
    path("metrics", metrics.scrape),
    path("accounts/", include("combat.accounts.urls")),
    path("", include("combat.api.urls")),
    re_path(r"^(?!api/|static/|ws/)", page, name="page"),
]
