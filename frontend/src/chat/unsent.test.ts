import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import type { Saying } from "../api/types";
import { EVERYONE, Unsent } from "./unsent";

vi.mock("../ui/toast");

beforeEach(() => {
  vi.useFakeTimers();
  sessionStorage.clear();
});
afterEach(() => vi.useRealTimers());

/** Fails with these codes, one a try, and then takes everything. */
function server(...failures: ApiError["code"][]) {
  const tries: Saying[] = [];
  async function deliver(saying: Saying) {
    tries.push(saying);
    const code = failures.shift();
    if (code) throw new ApiError(code, `it was ${code}`);
  }
  return { tries, deliver };
}

test("a message that came too fast goes again with its id, and none overtakes it", async () => {
  const { tries, deliver } = server("too_fast");
  const unsent = new Unsent("battle", deliver);
  unsent.add("one", EVERYONE);
  unsent.add("two", EVERYONE);
  await vi.runAllTimersAsync();
  expect(tries.map(({ text }) => text)).toEqual(["one", "one", "two"]);
  expect(tries[1]).toEqual(tries[0]);
  expect(unsent.lines.value).toEqual([]);
});

test("a refused message keeps its words, and holds up no other", async () => {
  const unsent = new Unsent("battle", server("refused").deliver);
  unsent.add("one", EVERYONE);
  unsent.add("two", EVERYONE);
  await vi.runAllTimersAsync();
  expect(unsent.lines.value).toMatchObject([{ text: "one", refusal: "it was refused" }]);
});

test("an unanswered whisper is sent after a reload, still a whisper and with its id", async () => {
  const before = new Unsent("battle", () => new Promise(() => {}));
  before.add("psst", { name: "GM", to: { to_gm: true } });
  const { tries, deliver } = server();
  new Unsent("battle", deliver);
  await vi.runAllTimersAsync();
  expect(tries).toEqual([{ id: before.lines.value[0]?.id, text: "psst", to_gm: true }]);
});
