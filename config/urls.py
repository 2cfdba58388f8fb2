from django.urls import include, path, re_path

from combat.ops import frontend, health, metrics

urlpatterns = [
    path("healthz", health.alive),
    path("readyz", health.ready),
    path("metrics", metrics.scrape),
    path("accounts/", include("combat.accounts.urls")),
    path("static/app/<path:name>", frontend.asset),
    path("", include("combat.api.urls")),
    re_path(r"^(?!api/|static/|ws/)", frontend.page, name="page"),
]
