import { afterEach, expect, expectTypeOf, test, vi } from "vitest";
import { api, fileUrl } from "./client";
import type { LogPage } from "./types";

const battle = "b1";

function answering(answer: () => Response) {
  return vi.spyOn(globalThis, "fetch").mockImplementation(async () => answer());
}

afterEach(() => vi.restoreAllMocks());

test("parameters fill the path, and those left that have a value make the query", () => {
  const params = { battle: "a/b", player: null, spectator: true, format: "html" } as const;
  expect(fileUrl("/api/battles/{battle}/export", params)).toBe(
    "/api/battles/a%2Fb/export?spectator=true&format=html",
  );
});

test("a body goes as JSON, and a file as it is", async () => {
  const fetched = answering(() => new Response(null, { status: 204 }));
  const file = new Blob(["name: Drill"]);
  await api.put("/api/battles/{battle}/archived", { battle }, { archived: true });
  await api.upload("/api/scenarios/read", {}, file);
  expect(fetched.mock.calls).toMatchObject([
    ["/api/battles/b1/archived", { method: "PUT", body: '{"archived":true}' }],
    ["/api/scenarios/read", { method: "POST" }],
  ]);
  expect(fetched.mock.lastCall?.[1]?.body).toBe(file);
});

test.each([
  ['{"code": "stale", "detail": "too late"}', 409, "stale", /^too late$/],
  ["<h1>Bad gateway</h1>", 502, "unavailable", /status 502/],
  ['{"cut off', 200, "unavailable", /does not answer/],
])("%s with status %i fails as %s", async (text, status, code, message) => {
  answering(() => new Response(text, { status }));
  await expect(api.get("/api/me")).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

/** Never run: `tsc` fails if it accepts one of the mistakes. */
export function mistakes(file: Blob) {
  expectTypeOf(api.get("/api/battles/{battle}/log", { battle })).toEqualTypeOf<Promise<LogPage>>();
  // @ts-expect-error: no such path
  api.get("/api/batles");
  // @ts-expect-error: no such method here
  api.delete("/api/me");
  // @ts-expect-error: a part of the path is missing
  api.get("/api/battles/{battle}/log");
  // @ts-expect-error: a query that is required is missing
  api.get("/api/battles/{battle}/record", { battle });
  // @ts-expect-error: no such parameter
  api.get("/api/battles/{battle}/log", { battle, rund: 1 });
  // @ts-expect-error: it takes no parameters
  api.get("/api/me", { battle });
  // @ts-expect-error: a parameter of the wrong type
  fileUrl("/api/battles/{battle}/export", { battle, format: "pdf" });
  // @ts-expect-error: the body is missing
  api.put("/api/battles/{battle}/archived", { battle });
  // @ts-expect-error: a body of the wrong type
  api.put("/api/battles/{battle}/archived", { battle }, { archived: "yes" });
  // @ts-expect-error: it takes JSON
  api.upload("/api/campaigns", {}, file);
}
