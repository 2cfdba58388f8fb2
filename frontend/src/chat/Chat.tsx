import { Lock, MessagesSquare, Reply, SendHorizontal } from "lucide-preact";
import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Said } from "../api/types";
import { useTable } from "../live";
import { attempt, Button, cx, Empty, sideColour } from "../ui";
import { sideIndex } from "../view/reading";
import { chatOf } from "./history";
import { EVERYONE, type Line, type Recipient } from "./unsent";
import "./chat.css";

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function Chat() {
  const { live, screen, gm } = useTable();
  const chat = chatOf(live);
  const said = chat.said.value;
  const unsent = chat.unsent.lines.value;
  const field = useRef<HTMLInputElement>(null);
  const speaks = gm || !screen.you.is_gm;
  function write(recipient: Recipient, text = chat.draft.value.text) {
    chat.draft.value = { text, recipient };
    field.current?.focus();
  }
  /** Those who hold a part are in the composer's list, but spectators are not. */
  function answer({ id, name, gm: fromGm, player }: Said) {
    const watching = !fromGm && !player;
    return gm && watching ? () => write({ name, to: { to_author_of: id } }) : undefined;
  }
  function edit({ id, text, recipient }: Line) {
    chat.unsent.forget(id);
    write(recipient, `${text} ${chat.draft.value.text}`.trim());
  }
  useLayoutEffect(() => chat.markRead(), [said]);
  return (
    <section class="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="chat-past" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {chat.hasEarlier.value && (
            <Button variant="ghost" small onClick={() => attempt(chat.loadEarlier())}>
              Show earlier messages
            </Button>
          )}
          {said.map((each) => (
            <Message key={each.id} said={each} onAnswer={answer(each)} />
          ))}
          {unsent.map((line) => (
            <UnsentLine key={line.id} line={line} onEdit={() => edit(line)} />
          ))}
          {said.length + unsent.length === 0 && (
            <Empty icon={MessagesSquare} title="Nobody has spoken yet">
              Write to the whole table, or whisper to one seat.
            </Empty>
          )}
        </div>
      </div>
      {speaks && <Composer field={field} />}
    </section>
  );
}

function Message({ said, onAnswer }: { said: Said; onAnswer?: () => void }) {
  const { view } = useTable();
  const part = view.head.players.find(({ id }) => id === said.player);
  const colour = part ? sideColour(sideIndex(view, part.side)) : "var(--text)";
  // The role comes from the server, so that nobody passes for another by their name.
  const role = said.gm ? "GM" : (part?.name ?? "watching");
  return (
    <div class={cx("chat-message", said.whispered_to && "whisper")}>
      <p class="chat-message-head">
        <bdi style={{ color: said.gm ? "var(--accent)" : colour }}>{said.name}</bdi>
        {(role !== said.name || !(said.gm || part)) && <bdi>{role}</bdi>}
        {said.whispered_to && (
          <span class="chat-message-whisper">
            <Lock size={11} aria-hidden="true" /> whispers to <bdi>{said.whispered_to}</bdi>
          </span>
        )}
        <time dateTime={said.time}>{CLOCK.format(new Date(said.time))}</time>
        {onAnswer && (
          <Button
            variant="ghost"
            small
            icon={Reply}
            label={`Whisper to ${said.name}`}
            onClick={onAnswer}
          />
        )}
      </p>
      <p dir="auto">{said.text}</p>
    </div>
  );
}

function UnsentLine({ line, onEdit }: { line: Line; onEdit: () => void }) {
  const { text, recipient, refusal } = line;
  return (
    <div class={cx("chat-message unsent", isWhisper(recipient) && "whisper")}>
      <p dir="auto">{text}</p>
      <p class="chat-message-state">
        {refusal ? <span class="field-error">Not sent: {refusal}</span> : "Sending…"}
        {refusal && (
          <Button small onClick={onEdit}>
            Edit
          </Button>
        )}
      </p>
    </div>
  );
}

function Composer({ field }: { field: Ref<HTMLInputElement> }) {
  const { live, screen, view, gm } = useTable();
  const chat = chatOf(live);
  const { text, recipient } = chat.draft.value;
  const holders = live.presence.value?.players ?? {};
  const offered: Recipient[] = [
    EVERYONE,
    ...(gm ? [] : [{ name: "GM", to: { to_gm: true } }]),
    ...view.head.players
      .filter(({ id }) => id !== screen.you.player && id in holders)
      .map(({ id, name }) => ({ name, to: { to_player: id } })),
  ];
  // A chosen recipient stays on offer after leaving, or the next whisper would go to everyone.
  if (!offered.map(keyOf).includes(keyOf(recipient))) offered.push(recipient);
  function submit(event: Event) {
    event.preventDefault();
    chat.send();
  }
  return (
    <form class={cx("composer", isWhisper(recipient) && "whisper")} onSubmit={submit}>
      <select
        aria-label="Send to"
        value={keyOf(recipient)}
        onChange={({ currentTarget }) => {
          chat.draft.value = { text, recipient: offered[currentTarget.selectedIndex] ?? recipient };
        }}
      >
        {offered.map((each) => (
          <option key={keyOf(each)} value={keyOf(each)}>
            {each.name}
          </option>
        ))}
      </select>
      <input
        ref={field}
        aria-label="Message"
        placeholder={isWhisper(recipient) ? "Whisper" : "Say something"}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        maxLength={1000}
        value={text}
        onInput={({ currentTarget }) => {
          chat.draft.value = { text: currentTarget.value, recipient };
        }}
      />
      <Button type="submit" icon={SendHorizontal} label="Send" disabled={!text.trim()} />
    </form>
  );
}

function keyOf({ to }: Recipient): string {
  return JSON.stringify(to);
}

function isWhisper({ to }: Recipient): boolean {
  return Object.keys(to).length > 0;
}
