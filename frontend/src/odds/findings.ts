import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Findings, Question, View } from "../api/types";
import { useLoad } from "../api/useLoad";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 400;

interface Following {
  /** Called with each sharper estimate. */
  onFindings?: (findings: Findings) => void;
  /** Aborting it stops the workers, and gives the figures so far. */
  signal?: AbortSignal;
}

/** Asks for odds from a moment (`question.at`, a commit's handle), and waits for the last run. */
export async function askOdds(battle: string, question: Question, following: Following = {}) {
  let findings = await api.post("/api/battles/{battle}/odds", { battle }, question);
  const params = { battle, study: findings.id };
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(1.3 * wait, LONGEST_WAIT_MS)) {
    following.onFindings?.(findings);
    if (findings.status !== "running") return findings;
    await new Promise((resume) => setTimeout(resume, wait));
    if (following.signal?.aborted) await api.delete("/api/battles/{battle}/odds/{study}", params);
    findings = await api.get("/api/battles/{battle}/odds/{study}", params);
  }
}

/** Follows the answer to a question for as long as the component asks it. */
export function useFindings(battle: string, question: Question | null) {
  const [answer, setAnswer] = useState<{ findings?: Findings; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const asking = useRef<AbortController>(null);
  useEffect(() => {
    setAnswer({});
    if (!question) return;
    let wanted = true;
    const controller = new AbortController();
    asking.current = controller;
    const onFindings = (findings: Findings) => wanted && setAnswer({ findings });
    askOdds(battle, question, { onFindings, signal: controller.signal }).catch(
      (error) => wanted && setAnswer({ error }),
    );
    return () => {
      wanted = false;
      controller.abort();
    };
  }, [battle, JSON.stringify(question), attempt]);
  return { ...answer, stop: () => asking.current?.abort(), restart: () => setAttempt(attempt + 1) };
}

/** Whether the battle has moved on from an estimate. It asks again whenever the view changes. */
export function useStaleness(battle: string, study: string | undefined, view: View): boolean {
  const { data: staleOne } = useLoad(async () => {
    if (!study) return undefined;
    const { stale } = await api.get("/api/battles/{battle}/odds/{study}/freshness", {
      battle,
      study,
    });
    return stale && study;
  }, [study, view]);
  return Boolean(study) && staleOne === study;
}
