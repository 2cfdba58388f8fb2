import { fileUrl } from "../api/client";
import type { TheatreView } from "../api/types";
import { forceText } from "../theatre/reading";
import { TheatreMap } from "../theatre/TheatreMap";
import { plural } from "../ui";

/** The map and its forces, as far as the player's side knows them. */
export function KnownTheatre({ campaign, view }: { campaign: string; view: TheatreView }) {
  const { picture } = view;
  const path = "/api/campaigns/{campaign}/home/pictures/{picture}";
  return (
    <div class="panel known-theatre">
      <TheatreMap
        view={view}
        picture={picture ? fileUrl(path, { campaign, picture }) : undefined}
      />
      <ul aria-label="Forces">
        {view.forces.map((force) => (
          <li key={force.id}>
            <bdi>{force.name}</bdi>
            <span class="field-hint">
              {force.side} · {plural(force.units, "unit")} · {forceText(view, force)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
