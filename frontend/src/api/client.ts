import type { Problem } from "./types";

/** A failure whose message is written for people. */
export class ApiError extends Error {
  constructor(
    readonly code: Problem["code"],
    detail: string,
  ) {
    super(detail);
  }
}

export type Query = Record<string, string | number | boolean | null | undefined>;

/** Adds to a path the parts of a query that have a value. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const text = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return text ? `${path}?${text}` : path;
}

function unanswered(): never {
  throw new ApiError("unavailable", "The server does not answer. Check the connection.");
}

async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const init: RequestInit = { method };
  if (body instanceof Blob || body instanceof FormData) {
    init.body = body;
  } else if (body !== undefined) {
    init.body = JSON.stringify(body);
    init.headers = { "Content-Type": "application/json" };
  }
  const response = await fetch(`/api${path}`, init).catch(unanswered);
  if (response.status === 204) return undefined as T;
  if (response.ok) return response.json().catch(unanswered);
  const problem: Problem | null = await response.json().catch(() => null);
  throw new ApiError(
    problem?.code ?? "unavailable",
    problem?.detail ?? `The server answered with status ${response.status}. Try again.`,
  );
}

/** Paths are relative to `/api`. A body goes as JSON, unless it is a file or a form. */
export const api = {
  get: <T>(path: string, query?: Query) => request<T>("GET", withQuery(path, query)),
  post: <T = void>(path: string, body?: unknown) => request<T>("POST", path, body),
  put: <T = void>(path: string, body: unknown) => request<T>("PUT", path, body),
  patch: <T = void>(path: string, body: unknown) => request<T>("PATCH", path, body),
  delete: (path: string) => request<void>("DELETE", path),
};
