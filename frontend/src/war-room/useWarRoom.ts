import { useEffect, useState } from "preact/hooks";
import { NO_ACCESS, openSocket, socketPaths } from "../api/sockets";
import type { BattleRow, Problem, WarRoom } from "../api/types";

interface Followed {
  rows?: Map<string, BattleRow>;
  /** The version of the campaign's own stream, or 0 while it has none. */
  war?: number;
  online: boolean;
  /** Why the server will not have us. */
  denied?: Error;
}

/** A campaign's battles, kept current over one socket. */
export function useWarRoom(campaign: string): Followed {
  const [warRoom, setWarRoom] = useState<Followed>({ online: false });
  useEffect(() => {
    const socket = openSocket(socketPaths.warRoom(campaign));
    let problem = "";
    socket.onmessage = ({ data }) => {
      const message: WarRoom | Problem = JSON.parse(data);
      if (message.type === "problem") problem = message.detail;
      else
        setWarRoom(({ rows, war }) => ({
          rows: merged(rows, message),
          war: message.war ?? war,
          online: true,
        }));
    };
    socket.onclose = ({ code }) => {
      if (code === NO_ACCESS) {
        socket.onclose = null;
        socket.close();
        setWarRoom({ online: false, denied: new Error(problem) });
      } else setWarRoom((old) => ({ ...old, online: false }));
    };
    // After sleep, a socket can look open and be dead.
    const wake = () => document.hidden || socket.reconnect();
    addEventListener("visibilitychange", wake);
    return () => {
      removeEventListener("visibilitychange", wake);
      socket.close();
    };
  }, [campaign]);
  return warRoom;
}

function merged(old: Followed["rows"], { whole, battles }: WarRoom) {
  const rows = new Map(whole ? undefined : old);
  for (const [id, row] of Object.entries(battles)) {
    if (row) rows.set(id, row);
    else rows.delete(id);
  }
  return rows;
}
