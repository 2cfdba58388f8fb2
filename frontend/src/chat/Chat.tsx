import { Lock, MessagesSquare, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Said, Saying } from "../api/types";
import { useTable } from "../table/live";
import { sideIndex } from "../table/parts/reading";
import { attempt, Button, cx, Empty, sideColour } from "../ui";
import { talkOf } from "./talk";
import "./chat.css";

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function Chat() {
  const { live, screen, gm } = useTable();
  const talk = talkOf(live);
  const said = talk.said.value;
  useLayoutEffect(() => talk.markRead(), [said]);
  return (
    <section class="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="chat-past" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {talk.hasEarlier.value && (
            <Button variant="ghost" small onClick={() => attempt(talk.loadEarlier())}>
              Show earlier messages
            </Button>
          )}
          {said.map((each) => (
            <Remark key={each.id} said={each} />
          ))}
          {said.length === 0 && (
            <Empty icon={MessagesSquare} title="Nobody has spoken yet">
              Write to the whole table, or whisper to one seat.
            </Empty>
          )}
        </div>
      </div>
      {(gm || !screen.you.is_gm) && <Composer />}
    </section>
  );
}

function Remark({ said }: { said: Said }) {
  const { view } = useTable();
  const part = view.head.players.find(({ id }) => id === said.player);
  const colour = part ? sideColour(sideIndex(view, part.side)) : "var(--text)";
  // The role comes from the server, so that nobody passes for another by their name.
  const role = said.gm ? "GM" : (part?.name ?? "watching");
  return (
    <div class={cx("remark", said.whispered_to && "whisper")}>
      <p class="remark-head">
        <bdi style={{ color: said.gm ? "var(--accent)" : colour }}>{said.name}</bdi>
        {(role !== said.name || !(said.gm || part)) && <bdi>{role}</bdi>}
        {said.whispered_to && (
          <span class="remark-whisper">
            <Lock size={11} aria-hidden="true" /> whispers to <bdi>{said.whispered_to}</bdi>
          </span>
        )}
        <time dateTime={said.time}>{CLOCK.format(new Date(said.time))}</time>
      </p>
      <p dir="auto">{said.text}</p>
    </div>
  );
}

function Composer() {
  const { live, screen, view, gm } = useTable();
  const talk = talkOf(live);
  const [sending, setSending] = useState(false);
  const { text, ...to } = talk.draft.value;
  const holders = live.presence.value?.players ?? {};
  // A chosen recipient stays on offer after leaving, or the next whisper would go to everyone.
  const others = view.head.players.filter(
    ({ id }) => id !== screen.you.player && (id in holders || id === to.to_player),
  );
  const option = (recipient: Omit<Saying, "text">, name: string) => (
    <option key={JSON.stringify(recipient)} value={JSON.stringify(recipient)}>
      {name}
    </option>
  );
  async function submit(event: Event) {
    event.preventDefault();
    setSending(true);
    await attempt(talk.send());
    setSending(false);
  }
  const whispering = Object.keys(to).length > 0;
  return (
    <form class={cx("composer", whispering && "whisper")} onSubmit={submit}>
      <select
        aria-label="Send to"
        value={JSON.stringify(to)}
        onChange={({ currentTarget }) => {
          talk.draft.value = { text, ...JSON.parse(currentTarget.value) };
        }}
      >
        {option({}, "Everyone")}
        {!gm && option({ to_gm: true }, "GM")}
        {others.map(({ id, name }) => option({ to_player: id }, name))}
      </select>
      <input
        aria-label="Message"
        placeholder={whispering ? "Whisper" : "Say something"}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        maxLength={1000}
        value={text}
        onInput={({ currentTarget }) => {
          talk.draft.value = { ...to, text: currentTarget.value };
        }}
      />
      <Button type="submit" icon={SendHorizontal} label="Send" disabled={sending || !text.trim()} />
    </form>
  );
}
