/** The server's two sockets, which OpenAPI cannot describe. */

import ReconnectingWebSocket from "partysocket/ws";
import { withQuery } from "./client";
import type { Viewpoint } from "./types";

/** The code with which the server closes a socket for good. */
export const NO_ACCESS = 4403;

export const socketPaths = {
  battle: (battle: string, viewpoint: Viewpoint) => withQuery(`/ws/battles/${battle}`, viewpoint),
  warRoom: (campaign: string) => `/ws/campaigns/${campaign}/dashboard`,
};

export function openSocket(path: string): ReconnectingWebSocket {
  return new ReconnectingWebSocket(location.origin.replace(/^http/, "ws") + path, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3000,
    connectionTimeout: 8000,
    // The outbox decides what is sent again.
    maxEnqueuedMessages: 0,
  });
}
