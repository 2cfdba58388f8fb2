"""Gives each unit its likeliest action: python http_bot.py URL BATTLE, with ECHELON_TOKEN."""

import json
import os
import sys
import uuid
from typing import Any
from urllib.request import Request, urlopen


def call(url: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['ECHELON_TOKEN']}"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=60) as answer:
        return json.load(answer)


def chance(option: dict[str, Any]) -> float:
    return float(option.get("preview", {}).get("chance", 0))


def take_turn(server: str, battle_id: str) -> None:
    battle = f"{server}/api/battles/{battle_id}"
    screen = call(battle)
    for unit, orders in screen["view"]["orders"].items():
        if not orders.get("awaited"):
            continue
        choices = call(f"{battle}/menu", {"unit": unit})["choices"]
        legal = [o for c in choices for o in c.get("options", []) if "refusal" not in o]
        best = sorted(legal, key=chance)[-1:]
        submission = {
            "type": "command",
            "id": uuid.uuid4().hex,
            "round": screen["view"]["clock"]["round"],
            "epoch": screen["history"]["epoch"],
            "command": {"type": "declare", "orders": {unit: [each["action"] for each in best]}},
        }
        call(f"{battle}/commands", submission)
        print(f"{unit}: {best[0]['label'] if best else 'holds'}")


if __name__ == "__main__":
    take_turn(*sys.argv[1:])
