import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Done, Problem, Submission } from "../api/types";
import { toast } from "../ui/toast";
import { Outbox } from "./outbox";

vi.mock("../ui/toast");

/** Takes each id once, as the real one does. Answers travel when `answer` is called. */
class Server {
  done: string[] = [];
  failure: Problem["code"] | undefined;
  private taken = new Set<string>();
  private replies: (() => void)[] = [];

  tab(name = "battle") {
    const tab = {
      online: true,
      outbox: new Outbox(name, (submission) => {
        if (!tab.online) return;
        const answer = this.take(submission);
        this.replies.push(() => tab.outbox.settle(answer));
      }),
      say: (text: string) =>
        tab.outbox.add({ round: 1, epoch: 0, command: { type: "note", text } }),
      connect() {
        tab.online = true;
        tab.outbox.resend();
      },
    };
    return tab;
  }

  answer() {
    while (this.replies.length > 0) this.replies.shift()?.();
  }

  loseAnswers() {
    this.replies = [];
  }

  private take({ id, command }: Submission): Done | Problem {
    const { text } = command as { text: string };
    const code = this.failure ?? (text === "wrong" ? "refused" : undefined);
    if (code) return { type: "problem", id, code, detail: `it is ${code}` };
    if (!this.taken.has(id)) this.done.push(text);
    this.taken.add(id);
    return { type: "done", id };
  }
}

let server: Server;
const told = () => vi.mocked(toast).mock.calls.map(([text]) => text);

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  server = new Server();
});
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllGlobals();
});

test.each(["unavailable", "too_fast"] as const)("none overtakes one that is %s", async (code) => {
  const tab = server.tab();
  server.failure = code;
  const first = tab.say("A");
  server.answer();
  vi.advanceTimersByTime(1000);
  server.answer();
  server.failure = undefined;
  const second = tab.say("B");
  vi.advanceTimersByTime(1000);
  server.answer();
  expect(server.done).toEqual(["A", "B"]);
  await Promise.all([first, second]);
  expect(told()).toEqual([`it is ${code}`]);
  expect(tab.outbox.stalled.value).toBe("");
  expect(localStorage.length).toBe(0);
});

test("a command whose answer was lost is taken once", () => {
  const tab = server.tab();
  tab.say("A");
  tab.say("B");
  server.loseAnswers();
  tab.connect();
  server.answer();
  expect(server.done).toEqual(["A", "B"]);
  expect(tab.outbox.waiting.value).toEqual([]);
});

test("a refusal goes to its caller, and the next command goes on", async () => {
  const tab = server.tab();
  const refused = tab.say("wrong");
  tab.say("B");
  server.answer();
  await expect(refused).rejects.toThrow("it is refused");
  expect(server.done).toEqual(["B"]);
});

test("after a reload the order is kept, and a refusal is told", () => {
  const closed = server.tab();
  closed.online = false;
  const texts = [..."ABCDEFGHIJKL"];
  for (const text of ["wrong", ...texts]) closed.say(text);
  const reloaded = server.tab();
  reloaded.say("last");
  server.answer();
  expect(server.done).toEqual([...texts, "last"]);
  expect(told()).toEqual(["A command given earlier was not carried out: it is refused"]);
});

test("two tabs share one order, and each hears of its own", async () => {
  const [one, other] = [server.tab(), server.tab()];
  one.online = other.online = false;
  const answers = [one.say("A"), other.say("B"), one.say("C")];
  other.connect();
  server.answer();
  expect(server.done).toEqual(["A", "B", "C"]);
  one.connect();
  server.answer();
  expect(server.done).toEqual(["A", "B", "C"]);
  await Promise.all(answers);
});

test("another battle's commands are left alone", () => {
  const away = server.tab("battle?player=ann");
  away.online = false;
  away.say("A");
  server.tab("battle").connect();
  expect(server.done).toEqual([]);
});

test("a full storage loses nothing", () => {
  const setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  vi.stubGlobal("localStorage", Object.create({ setItem, removeItem() {} }));
  const tab = server.tab();
  tab.say("A");
  tab.say("B");
  server.answer();
  expect(server.done).toEqual(["A", "B"]);
});

test("leaving the table keeps what is unsent, and losing the seat does not; both say so", () => {
  const tab = server.tab();
  tab.online = false;
  tab.say("A");
  tab.outbox.close();
  const again = server.tab();
  expect(again.outbox.waiting.value).toHaveLength(1);
  again.outbox.abandon();
  expect(server.tab().outbox.waiting.value).toEqual([]);
  expect(told()).toEqual([
    expect.stringContaining("1 command not sent yet"),
    "1 command could not be sent.",
  ]);
});

test("a command too large for the socket is refused at once", async () => {
  const tab = server.tab();
  await expect(tab.say("é".repeat(2 ** 21))).rejects.toThrow("at most 4 MB");
  expect(tab.outbox.waiting.value).toEqual([]);
});
