"""Rolls dice once, whatever the network does: python socket_bot.py URL BATTLE DICE, with
ECHELON_TOKEN."""

import asyncio
import json
import os
import sys
import uuid

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


async def roll(server: str, battle: str, dice: str) -> str | None:
    """Returns why it could not, if it could not."""
    address = f"{server.replace('http', 'ws', 1)}/ws/battles/{battle}"
    headers = {"Authorization": f"Bearer {os.environ['ECHELON_TOKEN']}"}
    # The id stays the same however often it is sent, so the server takes it once.
    command = {"type": "roll_dice", "dice": dice}
    submission = {"type": "command", "id": uuid.uuid4().hex, "command": command}
    async for socket in connect(address, additional_headers=headers, max_size=None):
        try:
            async for text in socket:
                match json.loads(text):
                    case {"type": "view", "view": view, "history": history}:
                        submission |= {"round": view["clock"]["round"], "epoch": history["epoch"]}
                        await socket.send(json.dumps(submission))
                    case {"type": "patch", "patch": {"log": lines}}:
                        print(*(line["text"] for line in lines), sep="\n")
                    case {"type": "problem", "code": "too_fast" | "unavailable"}:
                        await asyncio.sleep(1)
                        break
                    case {"type": "done" | "problem", **answer}:
                        await socket.close()
                        return answer.get("detail")
        except ConnectionClosed:
            continue
    return None


if __name__ == "__main__":
    sys.exit(asyncio.run(roll(*sys.argv[1:])))
