import type { Signal } from "@preact/signals";
import type { ApiError } from "../api/client";
import { newId } from "../api/ids";
import type { Saying } from "../api/types";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";

/** Whom a message is for, and what to call them. */
export interface Recipient {
  name: string;
  to: Omit<Saying, "text" | "id">;
}

export const EVERYONE: Recipient = { name: "Everyone", to: {} };

export interface Line {
  id: string;
  text: string;
  recipient: Recipient;
  /** Why the server will not take it. It stays, so that its words are not lost. */
  refusal?: string;
}

const TOO_FAST_MS = 5000;

/**
 * The messages that the server does not have yet. They go one at a time and outlive a reload.
 * Each keeps its id however often it is sent, so the server takes it once.
 */
export class Unsent {
  readonly lines: Signal<Line[]>;
  private sending = false;

  constructor(
    name: string,
    private readonly deliver: (saying: Saying) => Promise<void>,
  ) {
    this.lines = stored<Line[]>(`unsent.${name}`, [], sessionStorage);
    this.sendAll();
  }

  add(text: string, recipient: Recipient) {
    this.lines.value = [...this.lines.peek(), { id: newId(), text, recipient }];
    this.sendAll();
  }

  forget(id: string | null | undefined) {
    this.lines.value = this.lines.peek().filter((line) => line.id !== id);
  }

  private async sendAll() {
    if (this.sending) return;
    this.sending = true;
    for (let line = this.next(); line; line = this.next()) await this.send(line);
    this.sending = false;
  }

  private next(): Line | undefined {
    return this.lines.peek().find(({ refusal }) => !refusal);
  }

  private async send({ id, text, recipient }: Line) {
    try {
      await this.deliver({ id, text, ...recipient.to });
      this.forget(id);
    } catch (error) {
      const { code, message: refusal } = error as ApiError;
      if (code === "too_fast") return new Promise((resume) => setTimeout(resume, TOO_FAST_MS));
      toast(refusal, "danger");
      this.lines.value = this.lines
        .peek()
        .map((line) => (line.id === id ? { ...line, refusal } : line));
    }
  }
}
