/** Calls the server's routes. Paths, parameters, bodies and answers are typed by `types.ts`. */
import type { Problem, paths } from "./types";

/** A failure whose message is written for people. */
export class ApiError extends Error {
  constructor(
    readonly code: Problem["code"],
    detail: string,
  ) {
    super(detail);
  }
}

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<T> = { content: { "application/json": T } };

/** The paths that take a method, and of those the ones whose operation fits `Shape`. */
export type Path<M extends Method, Shape = object> = {
  [P in keyof paths]: paths[P][M] extends Shape ? P : never;
}[keyof paths];

/** The parts of an operation's path and its query, side by side. */
type Params<Op> = Op extends { parameters: { path?: infer Parts; query?: infer Query } }
  ? [Parts | Query] extends [undefined]
    ? Record<string, never>
    : ([Parts] extends [undefined] ? unknown : Parts) &
        ([Query] extends [undefined] ? unknown : Query)
  : never;

/** What a call takes after its path. */
export type Given<P extends keyof paths, M extends Method, Op = paths[P][M]> = Op extends {
  requestBody: Json<infer Body>;
}
  ? [params: Params<Op>, body: Body]
  : Record<never, never> extends Params<Op>
    ? [params?: Params<Op>]
    : [params: Params<Op>];

type Answer<Op> = Op extends { responses: { 200: Json<infer T> } } ? T : undefined;

/** Adds to a path the parts of a query that have a value. */
export function withQuery(path: string, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const text = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return text ? `${path}?${text}` : path;
}

/** Each parameter goes into its `{place}` in the path, and the rest into the query. */
function filled(path: string, params: unknown): string {
  const query: Record<string, unknown> = { ...(params as object) };
  const address = path.replace(/\{(\w+)\}/g, (_, name) => {
    const part = encodeURIComponent(`${query[name]}`);
    delete query[name];
    return part;
  });
  return withQuery(address, query);
}

function unanswered(): never {
  throw new ApiError("unavailable", "The server does not answer. Check the connection.");
}

async function answerOf<T>(asking: Promise<Response>): Promise<T> {
  const response = await asking.catch(unanswered);
  if (response.status === 204) return undefined as T;
  if (response.ok) return response.json().catch(unanswered);
  const problem: Problem | null = await response.json().catch(() => null);
  throw new ApiError(
    problem?.code ?? "unavailable",
    problem?.detail ?? `The server answered with status ${response.status}. Try again.`,
  );
}

function caller<M extends Method>(method: M) {
  return <P extends Path<M>>(path: P, ...given: Given<P, M>) => {
    const [params, body] = given;
    const init: RequestInit = { method: method.toUpperCase() };
    if (body !== undefined) {
      init.body = JSON.stringify(body);
      init.headers = { "Content-Type": "application/json" };
    }
    return answerOf<Answer<paths[P][M]>>(fetch(filled(path, params), init));
  };
}

/** Follows an upload. */
export interface Watch {
  /** Told what share of the file has gone. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

/** `fetch` cannot tell how much it has sent. */
function watchedPost(url: string, file: Blob, { onProgress, signal }: Watch): Promise<Response> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", url);
    sending.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    sending.onload = () => resolve(new Response(sending.response, { status: sending.status }));
    sending.onerror = sending.onabort = reject;
    signal.addEventListener("abort", () => sending.abort());
    sending.send(file);
  });
}

/** Each call gives the answer, or rejects with an `ApiError`. */
export const api = {
  get: caller("get"),
  post: caller("post"),
  put: caller("put"),
  patch: caller("patch"),
  delete: caller("delete"),
  /** Posts a file as it is, to a route that takes no JSON. */
  upload: <P extends Exclude<Path<"post">, Path<"post", { requestBody: Json<unknown> }>>>(
    path: P,
    params: Params<paths[P]["post"]>,
    file: Blob,
    watch?: Watch,
  ) => {
    const url = filled(path, params);
    return answerOf<Answer<paths[P]["post"]>>(
      watch ? watchedPost(url, file, watch) : fetch(url, { method: "POST", body: file }),
    );
  },
};

/** The address of a route, for a download link or a picture. */
export function fileUrl<P extends Path<"get">>(path: P, params: Params<paths[P]["get"]>): string {
  return filled(path, params);
}
