import type { JobView } from "../api/types";
import { Badge, plural } from "../ui";
import { isWorking, useJob } from "./useJobs";
import "./jobs.css";

export function JobProgress({ job }: { job: JobView }) {
  return (
    <span class="job-progress number" role="status">
      <span class="spinner" />
      {job.status === "queued" ? "Waiting for a worker" : `${plural(job.rounds, "round")} played`}
    </span>
  );
}

/** A word on a fight's job, under its name in the tree. */
export function JobStatus({ fight }: { fight: string }) {
  const job = useJob(fight);
  if (!job) return null;
  return (
    <div class="job-status">
      {isWorking(job) && <JobProgress job={job} />}
      {job.status === "ready" && <Badge tone="secret">Result ready</Badge>}
      {job.status === "failed" && <Badge tone="danger">Failed</Badge>}
    </div>
  );
}
