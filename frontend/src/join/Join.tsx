import { ChevronRight, Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { newId } from "../api/ids";
import type { Claim, OfferedPart } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Logo } from "../shell/Logo";
import { navigate, type ScreenProps } from "../shell/router";
import { Await, attempt, Button, Confirm, LinkButton, TextField, useUntilAnswered } from "../ui";
import { useTitle } from "../ui/useTitle";
import "./join.css";

export default function Join({ params }: ScreenProps) {
  const invite = params.invite ?? "";
  const invitation = useLoad(() => api.get("/api/invites/{invite}", { invite }), [invite]);
  const [name, setName] = useState("");
  // If an answer is lost, the next try gets the same seat.
  const [id] = useState(newId);
  const [wanted, setWanted] = useState<{ part: OfferedPart | null }>();
  useTitle("Join a battle");

  const [claim, claiming] = useUntilAnswered(async (part: OfferedPart | null) => {
    const player = part?.id;
    const asked: Claim = { player, name: name.trim() || null, id };
    const joined = await attempt(api.post("/api/invites/{invite}", { invite }, asked));
    if (!joined) return invitation.reload();
    const viewpoint = joined.role === "gm" && player ? `?player=${encodeURIComponent(player)}` : "";
    navigate(`/battles/${joined.battle}${viewpoint}`, { replace: true });
  });
  const held = invitation.data?.your_part;
  const choose = (part: OfferedPart | null) =>
    held && !part?.yours ? setWanted({ part }) : claim(part);

  return (
    <main class="join">
      <Logo size={44} />
      <Await loaded={invitation}>
        {({ battle, name: title, campaign, parts, your_name, refusal }) => (
          <>
            <div>
              <p class="eyebrow" dir="auto">
                {campaign}
              </p>
              <h1 dir="auto">{title}</h1>
            </div>
            <TextField
              label="Your name (optional)"
              placeholder={your_name ?? ""}
              value={name}
              onValue={setName}
              maxLength={120}
            />
            {refusal && <p class="join-refusal">{refusal}.</p>}
            {held && (
              <LinkButton variant="primary" href={`/battles/${battle}`}>
                Play on as {held}
              </LinkButton>
            )}
            {parts.length > 0 && <h2>Pick your part</h2>}
            <ul class="parts">
              {parts.map((part) => (
                <li key={part.id}>
                  <button
                    type="button"
                    disabled={Boolean(part.taken_by) && !part.yours}
                    aria-busy={claiming}
                    onClick={() => choose(part)}
                  >
                    <span class="grow">
                      <strong dir="auto">{part.name}</strong>
                      <span class="muted">
                        {part.side}
                        {holderOf(part)}
                      </span>
                    </span>
                    <ChevronRight size={20} aria-hidden="true" />
                  </button>
                </li>
              ))}
            </ul>
            <Button variant="ghost" icon={Eye} onClick={() => choose(null)}>
              Just watch
            </Button>
          </>
        )}
      </Await>
      {wanted && (
        <Confirm
          title={`Give up ${held}?`}
          verb={wanted.part ? `Play ${wanted.part.name}` : "Give it up and watch"}
          onConfirm={() => claim(wanted.part)}
          onClose={() => setWanted(undefined)}
        >
          You will no longer give its orders, and someone else may take it.
        </Confirm>
      )}
    </main>
  );
}

function holderOf({ name, yours, taken_by }: OfferedPart): string {
  if (yours) return " · yours";
  if (!taken_by) return "";
  return taken_by === name ? " · taken" : ` · taken by ${taken_by}`;
}
