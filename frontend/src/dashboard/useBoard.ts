import ReconnectingWebSocket from "partysocket/ws";
import { useEffect, useState } from "preact/hooks";
import type { BattleRow, Board, Problem } from "../api/types";
import { NO_ACCESS, RECONNECTING } from "../table/live/connection";

interface Followed {
  rows?: Map<string, BattleRow>;
  online: boolean;
  /** Why the server will not have us. */
  denied?: Error;
}

/** A campaign's battles, kept current over one socket. */
export function useBoard(campaign: string): Followed {
  const [board, setBoard] = useState<Followed>({ online: false });
  useEffect(() => {
    const url = `${location.origin.replace(/^http/, "ws")}/ws/campaigns/${campaign}/dashboard`;
    const socket = new ReconnectingWebSocket(url, [], RECONNECTING);
    let problem = "";
    socket.onmessage = ({ data }) => {
      const message: Board | Problem = JSON.parse(data);
      if (message.type === "problem") problem = message.detail;
      else setBoard(({ rows }) => ({ rows: merged(rows, message), online: true }));
    };
    socket.onclose = ({ code }) => {
      if (code === NO_ACCESS) {
        socket.onclose = null;
        socket.close();
        setBoard({ online: false, denied: new Error(problem) });
      } else setBoard((old) => ({ ...old, online: false }));
    };
    // After sleep, a socket can look open and be dead.
    const wake = () => document.hidden || socket.reconnect();
    addEventListener("visibilitychange", wake);
    return () => {
      removeEventListener("visibilitychange", wake);
      socket.close();
    };
  }, [campaign]);
  return board;
}

function merged(old: Followed["rows"], { whole, battles }: Board) {
  const rows = new Map(whole ? undefined : old);
  for (const [id, row] of Object.entries(battles)) {
    if (row) rows.set(id, row);
    else rows.delete(id);
  }
  return rows;
}
