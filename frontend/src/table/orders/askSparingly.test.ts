import { expect, test, vi } from "vitest";
import { askSparingly } from "./askSparingly";

test("the same inputs are asked about once", async () => {
  const ask = vi.fn(async () => "hold");
  const asked = askSparingly(ask);
  expect([await asked([1]), await asked([1])]).toEqual(["hold", "hold"]);
  expect(ask).toHaveBeenCalledTimes(1);
  await asked([2]);
  expect(ask).toHaveBeenCalledTimes(2);
});

test("changes made during a question lead to one more", async () => {
  const answers: ((text: string) => void)[] = [];
  const asked = askSparingly(() => new Promise<string>((resolve) => answers.push(resolve)));
  const first = asked([1]);
  await vi.waitUntil(() => answers.length === 1);
  const later = [asked([2]), asked([3]), asked([4])];
  answers[0]?.("old");
  await vi.waitUntil(() => answers.length === 2);
  answers[1]?.("new");
  expect(await Promise.all([first, ...later, asked([4])])).toEqual([
    "old",
    ...Array(4).fill("new"),
  ]);
  expect(answers).toHaveLength(2);
});

test("a question that failed is put again", async () => {
  const asked = askSparingly(vi.fn().mockRejectedValueOnce(new Error("no")).mockResolvedValue(7));
  await expect(asked([1])).rejects.toThrow("no");
  expect(await asked([1])).toBe(7);
});
