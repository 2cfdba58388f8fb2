"""Serves the built single-page app straight from the package, with no collectstatic step."""

import gzip
import mimetypes
from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils._os import safe_join
from django.views.decorators.http import require_safe

FOREVER = "public, max-age=31536000, immutable"


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return _send(request, "index.html", "no-cache")


@require_safe
def asset(request: HttpRequest, name: str) -> HttpResponse:
    # Vite puts a hash of the content in the name of everything under assets/.
    return _send(request, name, FOREVER if name.startswith("assets/") else "no-cache")


def _send(request: HttpRequest, name: str, cache_control: str) -> HttpResponse:
    file = Path(safe_join(settings.FRONTEND_DIR, name))
    try:
        plain, packed = _contents(file, file.stat().st_mtime_ns)
    except (OSError, ValueError):
        raise Http404 from None
    headers = {
        "Content-Type": _types().guess_type(name)[0] or "application/octet-stream",
        "Cache-Control": cache_control,
        "Vary": "Accept-Encoding",
    }
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        return HttpResponse(packed, headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(plain, headers=headers)


@lru_cache(maxsize=256)
def _contents(file: Path, modified: int) -> tuple[bytes, bytes]:
    """`modified` is only part of the cache's key, so that a rebuilt file is read again."""
    plain = file.read_bytes()
    return plain, gzip.compress(plain)


@cache
def _types() -> mimetypes.MimeTypes:
    """Python's own table: the Windows registry often calls scripts text/plain."""
    return mimetypes.MimeTypes()
