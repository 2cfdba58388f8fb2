import { ChevronRight, Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Claim, Invitation, Joined } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Logo } from "../shell/Logo";
import { navigate, type ScreenProps } from "../shell/router";
import { Await, attempt, Button, TextField } from "../ui";
import { useTitle } from "../ui/useTitle";
import "./join.css";

export default function Join({ params }: ScreenProps) {
  const path = `/invites/${params.invite}`;
  const invitation = useLoad(() => api.get<Invitation>(path), [path]);
  const [name, setName] = useState("");
  useTitle("Join a battle");

  async function claim(player: string | null) {
    const asked: Claim = { player, name: name.trim() || null };
    const joined = await attempt(api.post<Joined>(path, asked));
    if (!joined) return invitation.reload();
    const viewpoint = joined.role === "gm" && player ? `?player=${encodeURIComponent(player)}` : "";
    navigate(`/battles/${joined.battle}${viewpoint}`, { replace: true });
  }

  return (
    <main class="join">
      <Logo size={44} />
      <Await loaded={invitation}>
        {({ name: battle, campaign, parts, your_name }) => (
          <>
            <div>
              <p class="eyebrow" dir="auto">
                {campaign}
              </p>
              <h1 dir="auto">{battle}</h1>
            </div>
            <TextField
              label="Your name (optional)"
              placeholder={your_name ?? ""}
              value={name}
              onValue={setName}
              maxLength={120}
            />
            {parts.length > 0 && <h2>Pick your part</h2>}
            <ul class="parts">
              {parts.map((part) => (
                <li key={part.id}>
                  <button
                    type="button"
                    disabled={Boolean(part.taken_by) && !part.yours}
                    onClick={() => claim(part.id)}
                  >
                    <span class="grow">
                      <strong dir="auto">{part.name}</strong>
                      <span class="muted">
                        {part.side}
                        {part.yours ? " · yours" : part.taken_by && ` · taken by ${part.taken_by}`}
                      </span>
                    </span>
                    <ChevronRight size={20} aria-hidden="true" />
                  </button>
                </li>
              ))}
            </ul>
            <Button variant="ghost" icon={Eye} onClick={() => claim(null)}>
              Just watch
            </Button>
          </>
        )}
      </Await>
    </main>
  );
}
