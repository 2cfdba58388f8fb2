from django.urls import include, path, re_path

from combat.ops import frontend, health

urlpatterns = [
    path("healthz", health.alive),
    path("static/app/<path:name>", frontend.asset),
    path("", include("combat.api.urls")),
    re_path(r"^(?!api/|static/|ws/)", frontend.page),
]
