"""Writes one HTML file that replays a battle with no server."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from html import escape
from itertools import chain
from typing import IO

import msgspec

from combat.replay.reels import Reel, chapter_of, with_each_plan_once

PictureReader = Callable[[set[str]], Iterable[tuple[str, bytes]]]


def write_page(
    file: IO[bytes],
    name: str,
    script: str,
    style: str,
    reels: Iterable[Reel],
    read_pictures: PictureReader,
) -> None:
    """It holds the pictures of the plans in these reels, and no others."""
    # Inside a script element, only these two can end it or change how it is read.
    script = script.replace("</script", r"<\/script").replace("<!--", r"\x3C!--")
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "font-src data:; img-src data:"
    )
    head = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(name)}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<div id="app"></div>
<noscript>This replay needs JavaScript. Open the file in a web browser.</noscript>
"""
    file.write(head.encode())
    shown: set[str] = set()
    for reel in with_each_plan_once(reels):
        file.write(_data("chapter", chapter_of(reel)) + _data("reel", reel))
        for each in chain(reel.view.plans.values(), *(f.patch.plans.values() for f in reel.frames)):
            if each and each.plan.picture:
                shown.add(each.plan.picture.id)
    for key, data in read_pictures(shown):
        element = b'<script type="text/plain" id="picture-%s">data:image/webp;base64,%s</script>\n'
        file.write(element % (escape(key).encode(), b64encode(data)))
    file.write(f"<script>{script}</script>\n</html>\n".encode())


def _data(kind: str, value: object) -> bytes:
    text = msgspec.json.encode(value).replace(b"<", rb"\u003c")
    return b'<script type="application/json" class="%s">%s</script>\n' % (kind.encode(), text)


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
