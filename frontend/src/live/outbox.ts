import { signal } from "@preact/signals";
import { ApiError } from "../api/client";
import { newId } from "../api/ids";
import type { Done, Problem, Submission } from "../api/types";
import { toast } from "../ui/toast";
import { plural } from "../ui/words";

const RETRY_MS = 1000;
/** Far past the server's limit it closes the socket unanswered, and we would resend for ever. */
const LARGEST_BYTES = 4 * 2 ** 20;

interface Queued {
  place: number;
  submission: Submission;
}

interface Own extends Queued {
  resolve: (done: Done) => void;
  reject: (error: Error) => void;
}

/**
 * The commands that have had no answer, in the order in which they were given. Only the first is
 * sent, until it is answered, so none overtakes another. Each keeps its id however often it is
 * sent, so the server takes it once.
 *
 * They are stored for the whole browser: they outlive their tab, and a command given in a second
 * tab queues behind them.
 */
export class Outbox {
  readonly waiting = signal<Submission[]>([]);
  /** Why the server cannot take the first of them just now, once it has said so. */
  readonly stalled = signal("");
  private readonly prefix: string;
  /** Those given on this page. It gets their answers, even if another tab had them first. */
  private readonly own = new Map<string, Own>();
  private sent: Submission | undefined;
  private retry: number | undefined;

  constructor(
    name: string,
    private readonly transmit: (submission: Submission) => void,
  ) {
    this.prefix = `echelon.outbox.${name} `;
    this.list();
  }

  add(stamped: Omit<Submission, "id" | "type">): Promise<Done> {
    const submission: Submission = { type: "command", id: newId(), ...stamped };
    if (new Blob([JSON.stringify(submission)]).size > LARGEST_BYTES) {
      return Promise.reject(
        new ApiError("too_large", "A command is at most 4 MB. Send it in parts."),
      );
    }
    const queued = { place: (this.list().at(-1)?.place ?? 0) + 1, submission };
    return new Promise((resolve, reject) => {
      this.own.set(submission.id, { ...queued, resolve, reject });
      this.store(queued);
      if (this.sent) this.list();
      else this.resend();
    });
  }

  /** Sends the first command, whether or not it has gone before. */
  resend() {
    clearTimeout(this.retry);
    this.sent = this.list()[0]?.submission;
    if (this.sent) this.transmit(this.sent);
    else this.stalled.value = "";
  }

  settle(answer: Done | Problem) {
    const { id } = answer;
    if (!id || id !== this.sent?.id) {
      if (answer.type === "problem" && !id) toast(answer.detail, "danger");
      return;
    }
    if (answer.type === "problem" && ["too_fast", "unavailable"].includes(answer.code)) {
      if (!this.stalled.peek()) toast(answer.detail, "danger");
      this.stalled.value = answer.detail;
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.resend(), RETRY_MS);
      return;
    }
    const caller = this.own.get(id);
    this.forget(id);
    this.stalled.value = "";
    if (answer.type === "done") caller?.resolve(answer);
    else if (caller) caller.reject(new ApiError(answer.code, answer.detail));
    else toast(`A command given earlier was not carried out: ${answer.detail}`, "danger");
    this.resend();
  }

  /** The table is left. What is stored goes when it is opened again. */
  close() {
    clearTimeout(this.retry);
    this.tell("not sent yet. Open the battle again to send what is left.");
  }

  /** The server will have no more from us. */
  abandon() {
    this.tell("could not be sent.");
    for (const { id } of this.waiting.peek()) this.forget(id);
    this.resend();
  }

  private tell(fate: string) {
    const { length } = this.list();
    if (length > 0) toast(`${plural(length, "command")} ${fate}`, "danger");
  }

  /** Each has a key of its own, so that two tabs never write over one another. */
  private store(queued: Queued) {
    try {
      localStorage.setItem(this.prefix + queued.submission.id, JSON.stringify(queued));
    } catch {
      // The storage is full. This page still has the command, and sends it in its turn.
    }
  }

  private forget(id: string) {
    this.own.delete(id);
    localStorage.removeItem(this.prefix + id);
  }

  private list(): Queued[] {
    const others = Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix) && !this.own.has(key.slice(this.prefix.length)))
      .flatMap((key): Queued[] => JSON.parse(localStorage.getItem(key) ?? "[]"));
    const all = [...others, ...this.own.values()].sort((one, other) => one.place - other.place);
    this.waiting.value = all.map(({ submission }) => submission);
    return all;
  }
}
