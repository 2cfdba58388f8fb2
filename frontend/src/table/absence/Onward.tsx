import { Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { useLoad } from "../../api/useLoad";
import { useTable } from "../../live";
import { LinkButton } from "../../ui";
import "./absence.css";

const REFRESH_MS = 5000;

/** Leads a player whose battle is over to the one in which they now have a part. */
export function Onward() {
  const { live, screen } = useTable();
  const { campaign } = screen;
  const battles = useLoad(() => api.get("/api/battles", { campaign }), []);
  useEffect(() => {
    const ticking = setInterval(() => document.hidden || battles.reload(), REFRESH_MS);
    return () => clearInterval(ticking);
  }, []);
  const next = battles.data?.find(
    ({ id, role, phase, parent }) =>
      id !== live.battle && role === "player" && phase !== "ended" && !parent,
  );
  if (!next) return null;
  return (
    <div class="missed">
      <LinkButton variant="ghost" icon={Swords} href={`/battles/${next.id}`}>
        Go on to {next.name}
      </LinkButton>
    </div>
  );
}
