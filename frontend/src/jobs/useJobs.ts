import { type Signal, signal } from "@preact/signals";
import type { JobView } from "../api/types";
import { type Connection, useTable } from "../live";
import { attempt } from "../ui";

const followed = new WeakMap<Connection, Signal<JobView[] | undefined>>();

/** The socket may have sent the jobs before anything here was listening, so ask once too. */
function follow(live: Connection) {
  const jobs = signal<JobView[] | undefined>(undefined);
  followed.set(live, jobs);
  live.listen((message) => {
    if (message.type === "jobs") jobs.value = message.jobs;
  });
  attempt(live.read("/api/battles/{battle}/jobs", live.params)).then((asked) => {
    jobs.value ??= asked;
  });
  return jobs;
}

/** For the GM: the latest job of a background fight. */
export function useJob(fight: string): JobView | undefined {
  const { live, gm, view } = useTable();
  if (!gm || !view.fights[fight]?.background) return undefined;
  return (followed.get(live) ?? follow(live)).value?.find((job) => job.fight === fight);
}

export function isWorking(job: JobView | undefined): boolean {
  return job?.status === "queued" || job?.status === "running";
}
