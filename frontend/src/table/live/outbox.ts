import type { Signal } from "@preact/signals";
import { ApiError } from "../../api/client";
import type { Done, Problem, Submission } from "../../api/types";
import { toast } from "../../ui";
import { stored } from "../../ui/stored";

const RETRY_MS = 1000;
/** Far past the server's limit it closes the socket unanswered, and we would resend for ever. */
const LARGEST_BYTES = 4 * 2 ** 20;

/** `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(36)).join("-");
}

/**
 * The commands that have had no answer. Each keeps its id however often it is sent, so the server
 * takes it once. They outlive a reload, since a phone may discard a sleeping tab.
 */
export class Outbox {
  readonly waiting: Signal<Submission[]>;
  private readonly callers = new Map<string, [(done: Done) => void, (error: Error) => void]>();

  constructor(
    name: string,
    private readonly transmit: (submission: Submission) => void,
  ) {
    this.waiting = stored<Submission[]>(`outbox.${name}`, [], sessionStorage);
  }

  add(stamped: Omit<Submission, "id" | "type">): Promise<Done> {
    const submission: Submission = { type: "command", id: newId(), ...stamped };
    if (new Blob([JSON.stringify(submission)]).size > LARGEST_BYTES) {
      return Promise.reject(
        new ApiError("too_large", "A command is at most 4 MB. Send it in parts."),
      );
    }
    this.waiting.value = [...this.waiting.value, submission];
    this.transmit(submission);
    return new Promise((resolve, reject) => this.callers.set(submission.id, [resolve, reject]));
  }

  resend() {
    for (const submission of this.waiting.value) this.transmit(submission);
  }

  settle(answer: Done | Problem) {
    const submission = this.waiting.value.find(({ id }) => id === answer.id);
    const passing = answer.type === "problem" && ["too_fast", "unavailable"].includes(answer.code);
    if (submission && passing) {
      toast(answer.detail, "danger");
      setTimeout(() => this.transmit(submission), RETRY_MS);
      return;
    }
    this.waiting.value = this.waiting.value.filter((each) => each !== submission);
    const [resolve, reject] = this.callers.get(answer.id ?? "") ?? [];
    this.callers.delete(answer.id ?? "");
    if (answer.type === "done") resolve?.(answer);
    else if (reject) reject(new ApiError(answer.code, answer.detail));
    else toast(answer.detail, "danger");
  }
}
