import { computed, effect, type Signal, signal } from "@preact/signals";
import { api, withQuery } from "../api/client";
import type { ChatPage, Said, Saying } from "../api/types";
import { type Connection, oncePer, useTable } from "../live";
import { stored } from "../ui/stored";
import { attempt } from "../ui/toast";
import { EVERYONE, Unsent } from "./unsent";

/** One battle's chat, as far as it is loaded, and how much of it has been read. */
class ChatHistory {
  readonly said = signal<Said[]>([]);
  readonly hasEarlier = signal(false);
  /** The message being written, which outlasts a look at another tab. */
  readonly draft = signal({ text: "", recipient: EVERYONE });
  readonly unsent: Unsent;
  /** The time of the latest message that was on show. */
  readonly readUntil: Signal<number>;
  readonly unread = computed(
    () => this.said.value.filter((said) => timeOf(said) > this.readUntil.value).length,
  );

  constructor(private readonly live: Connection) {
    this.readUntil = stored(`chat.${live.battle}`, 0);
    const storedAs = withQuery(`/battles/${live.battle}/chat`, live.viewpoint);
    this.unsent = new Unsent(storedAs, (saying) => this.deliver(saying));
    live.listen((message) => message.type === "said" && this.take([message]));
    effect(() => {
      if (live.online.value) attempt(this.catchUp());
    });
  }

  async loadEarlier() {
    this.takePage(await this.page(this.said.peek()[0]?.id));
  }

  send() {
    const { text, recipient } = this.draft.peek();
    this.unsent.add(text, recipient);
    this.draft.value = { text: "", recipient };
  }

  markRead() {
    const latest = this.said.peek().at(-1);
    if (latest) this.readUntil.value = timeOf(latest);
  }

  /** After time away, what is held may not join on to the latest page, so it gives way. */
  private async catchUp() {
    const old = new Set(this.said.peek());
    const page = await this.page();
    this.said.value = this.said.peek().filter((said) => !old.has(said));
    this.takePage(page);
  }

  private async deliver(saying: Saying) {
    const post = () => api.post("/api/battles/{battle}/chat", this.live.params, saying);
    this.take([await this.live.patiently(post)]);
  }

  private page(before?: string) {
    return this.live.read("/api/battles/{battle}/chat", { ...this.live.params, before });
  }

  private takePage({ said, has_earlier = false }: ChatPage) {
    this.take(said);
    this.hasEarlier.value = has_earlier;
  }

  private take(more: Said[]) {
    for (const { sent_as } of more) this.unsent.forget(sent_as);
    const byId = new Map([...this.said.peek(), ...more].map((said) => [said.id, said]));
    this.said.value = [...byId.values()].sort((one, other) => timeOf(one) - timeOf(other));
  }
}

function timeOf({ time }: Said): number {
  return Date.parse(time);
}

export const chatOf = oncePer((live) => new ChatHistory(live));

export function useUnread(): number {
  return chatOf(useTable().live).unread.value;
}
