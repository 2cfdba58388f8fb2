import { Flag, Pencil, Spline, Trash2, X } from "lucide-preact";
import { attempt, Badge, Button, DropMenu, plural } from "../ui";
import { useDesk } from "./desk";
import { ForceDialog, PlaceDialog, RouteDialog } from "./dialogs";
import { Battles, ForceList, PanelHead } from "./Overview";
import { type Place, placeName, routesFrom, SERVICES, servicesOf } from "./reading";

export function PlacePanel({ place }: { place: Place }) {
  const { view, editable, send, open, select, ask } = useDesk();
  const { id, name } = place;
  const routes = routesFrom(view, id);
  const editRoute = (to: string) => open(<RouteDialog ends={[id, to]} />);
  return (
    <>
      <PanelHead name={name}>
        <Button
          variant="ghost"
          icon={Pencil}
          label="Edit the place"
          onClick={() => open(<PlaceDialog id={id} />)}
        />
        <DropMenu
          label="More for the place"
          items={[
            {
              label: "Remove the place",
              icon: Trash2,
              danger: true,
              onSelect: () => attempt(send({ type: "remove_place", place: id })),
            },
          ]}
        />
      </PanelHead>
      <p class="row">
        <span class="muted">{place.side ? `Held by ${place.side}` : "Open to all"}</span>
        {servicesOf(place).map((key) => (
          <Badge key={key} tone="good">
            {SERVICES[key]}
          </Badge>
        ))}
      </p>
      {place.notes && (
        <p class="theatre-notes" dir="auto">
          {place.notes}
        </p>
      )}
      {editable && (
        <div class="row">
          <Button
            icon={Spline}
            onClick={() => ask({ prompt: `A route from ${name} to where?`, take: editRoute })}
          >
            Add a route
          </Button>
          <Button icon={Flag} onClick={() => open(<ForceDialog place={id} />)}>
            Add a force
          </Button>
        </div>
      )}
      <Battles battles={view.battles.filter((battle) => battle.place === id)} />
      <ForceList forces={view.forces.filter((force) => force.place === id && !force.progress)} />
      {routes.length > 0 && <h3 class="eyebrow">Routes</h3>}
      <ul class="theatre-list">
        {routes.map(({ to, days }) => (
          <li key={to}>
            <button type="button" onClick={() => select({ kind: "place", id: to })}>
              <bdi class="grow">{placeName(view, to)}</bdi>
              <span class="muted number">{plural(days, "day")}</span>
            </button>
            {editable && (
              <>
                <Button
                  small
                  variant="ghost"
                  icon={Pencil}
                  label={`Edit the route to ${placeName(view, to)}`}
                  onClick={() => editRoute(to)}
                />
                <Button
                  small
                  variant="ghost"
                  icon={X}
                  label={`Remove the route to ${placeName(view, to)}`}
                  onClick={() => attempt(send({ type: "remove_route", ends: [id, to] }))}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
