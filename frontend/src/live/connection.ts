import { batch, signal } from "@preact/signals";
import type ReconnectingWebSocket from "partysocket/ws";
import { ApiError, api, type Given, type Path } from "../api/client";
import { newId } from "../api/ids";
import { applyPatch } from "../api/patch";
import { NO_ACCESS, openSocket, socketPaths } from "../api/sockets";
import type {
  Action,
  ClientMessage,
  Done,
  Menu,
  MenuGiven,
  Presence,
  Problem,
  Screen,
  ServerMessage,
  Submission,
  Viewpoint,
} from "../api/types";
import type { BattleParams } from "../api/viewpoint";
import { attempt } from "../ui";
import { DroppedOrders } from "./dropped";
import { BattleLog } from "./log";
import { Outbox } from "./outbox";

export type Command = Submission["command"];

const OFFLINE: Problem = {
  type: "problem",
  code: "unavailable",
  detail: "There is no connection.",
};
const HEARTBEAT_MS = 15_000;
const SILENCE_MS = 5000;
const RETRY_MS = { first: 500, longest: 8000 };

/** One battle's socket, and all that it has told us. */
export class Connection {
  readonly screen = signal<Screen | null>(null);
  readonly presence = signal<Presence | null>(null);
  /** True from a socket's first view until it closes. */
  readonly online = signal(false);
  /** Why the server will not have us, once it has said so. */
  readonly denied = signal<string | null>(null);
  readonly params: BattleParams;
  readonly log: BattleLog;
  readonly outbox: Outbox;
  readonly droppedOrders = new DroppedOrders();

  private readonly socket: ReconnectingWebSocket;
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly questions = new Map<string, (answer: MenuGiven | Problem) => void>();
  private readonly closing = new AbortController();
  private readonly heartbeat = setInterval(() => this.probe(), HEARTBEAT_MS);
  private silence: number | undefined;
  private lastProblem: Problem | undefined;

  constructor(
    readonly battle: string,
    readonly viewpoint: Viewpoint = {},
  ) {
    const path = socketPaths.battle(battle, viewpoint);
    this.params = { battle, ...viewpoint };
    this.log = new BattleLog((query) =>
      this.read("/api/battles/{battle}/log", { ...this.params, ...query }),
    );
    this.outbox = new Outbox(path, (submission) => this.transmit(submission));
    this.socket = openSocket(path);
    this.socket.onmessage = ({ data }) => batch(() => this.receive(JSON.parse(data)));
    this.socket.onclose = ({ code }) => this.dropped(code);
    const untilClosed = { signal: this.closing.signal };
    for (const wake of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(wake, () => this.wake(), untilClosed);
    }
    addEventListener("offline", () => this.socket.reconnect(), untilClosed);
  }

  /** As `api.get`, however long the server is out of reach. */
  read<P extends Path<"get">>(path: P, ...given: Given<P, "get">) {
    return this.patiently(() => api.get(path, ...given));
  }

  /**
   * For what the table asks by itself. The bar already tells of a lost connection, so that is no
   * failure here: the question is put again once it is back.
   */
  async patiently<T>(ask: () => Promise<T>, pause = RETRY_MS.first): Promise<T> {
    try {
      return await ask();
    } catch (error) {
      if ((error as ApiError).code !== "unavailable") throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (!this.online.peek()) {
      await new Promise<void>((resolve) => {
        const stop = this.listen(({ type }) => {
          if (type !== "view") return;
          stop();
          resolve();
        });
      });
    }
    return this.patiently(ask, Math.min(2 * pause, RETRY_MS.longest));
  }

  /**
   * Settles when the server has answered, however long the connection is down. It is refused if the
   * battle has moved on from `seen`, the screen on which it was given.
   */
  submit(command: Command, seen: Screen): Promise<Done> {
    const { round, step = "" } = seen.view.clock;
    return this.outbox.add({ round, step, epoch: seen.history.epoch, command });
  }

  /** What a unit may do after these actions. */
  async menu(unit: string, picked: Action[]): Promise<Menu> {
    const id = newId();
    const answer = await new Promise<MenuGiven | Problem>((resolve) => {
      if (!this.online.peek()) return resolve(OFFLINE);
      this.questions.set(id, resolve);
      this.transmit({ type: "ask_menu", id, unit, picked });
    });
    this.questions.delete(id);
    if (answer.type === "problem") throw new ApiError(answer.code, answer.detail);
    return answer.menu;
  }

  /** Sends a message if the socket is up, and otherwise drops it. */
  transmit(message: ClientMessage) {
    if (this.online.peek()) this.socket.send(JSON.stringify(message));
  }

  /** Calls `listener` with every message, until the function that it returns is called. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close() {
    this.closing.abort();
    this.online.value = false;
    clearInterval(this.heartbeat);
    clearTimeout(this.silence);
    this.socket.close();
    this.outbox.close();
  }

  private receive(message: ServerMessage) {
    clearTimeout(this.silence);
    const screen = this.screen.peek();
    if (message.type === "view") {
      this.screen.value = message;
      if (screen) this.droppedOrders.notice(screen, message);
      attempt(this.log.restart(message.at));
      if (!this.online.peek()) {
        this.online.value = true;
        this.outbox.resend();
      }
    } else if (message.type === "patch" && screen) {
      const history = message.history ?? screen.history;
      this.screen.value = { ...screen, history, view: applyPatch(screen.view, message.patch) };
      this.droppedOrders.notice(screen, this.screen.value, message.patch.log);
      this.log.append({ at: message.at, entries: message.patch.log ?? [] });
    } else if (message.type === "presence") {
      this.presence.value = message;
    } else if (message.type === "menu") {
      this.questions.get(message.id)?.(message);
    } else if (message.type === "problem" && this.questions.has(message.id ?? "")) {
      this.questions.get(message.id ?? "")?.(message);
    } else if (message.type === "done" || message.type === "problem") {
      if (message.type === "problem") this.lastProblem = message;
      if (message.id || this.online.peek()) this.outbox.settle(message);
    }
    for (const listener of this.listeners) listener(message);
  }

  private dropped(code: number) {
    this.online.value = false;
    clearTimeout(this.silence);
    for (const answer of this.questions.values()) answer(OFFLINE);
    if (code !== NO_ACCESS || this.closing.signal.aborted) return;
    this.denied.value = this.lastProblem?.detail ?? "You have no seat in this battle.";
    this.outbox.abandon();
    this.close();
  }

  /** After sleep or a change of network, a socket can look open and be dead. */
  private wake() {
    if (document.hidden) return;
    if (this.online.peek()) this.probe();
    else this.socket.reconnect();
  }

  private probe() {
    if (!this.online.peek()) return;
    this.transmit({ type: "heartbeat" });
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.socket.reconnect(), SILENCE_MS);
  }
}
