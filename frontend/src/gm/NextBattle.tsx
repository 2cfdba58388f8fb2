import { BookUser, MapIcon, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { newId } from "../api/ids";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
import { ConfirmAdoption } from "../panels/ConfirmAdoption";
import { navigate } from "../shell/router";
import { chosenCampaign } from "../shell/session";
import { attempt, Button, DropMenu, plural, toast } from "../ui";
import "./gm.css";

/** What the survivors of an ended battle do next. */
export function NextBattle() {
  const { view, live, screen } = useTable();
  const [id] = useState(newId);
  const { battle } = live;

  const { campaign } = screen;
  const aftermath = useLoad(() => api.get("/api/battles/{battle}/aftermath", { battle }), []);
  const [adopting, setAdopting] = useState<{ step: () => unknown }>();

  /** Keeping a copy's survivors adopts it, and another tab may have made this one the copy. */
  async function ifItCounts(step: () => Promise<void>) {
    const { copies } = await api.get("/api/battles/{battle}/aftermath", { battle });
    if (copies) setAdopting({ step: () => attempt(step()) });
    else await step();
  }

  function toTheatre() {
    chosenCampaign.value = campaign;
    navigate("/war?show=theatre");
  }
  async function next() {
    navigate(`/battles/${(await api.post("/api/battles/{battle}/next", { battle }, { id })).id}`);
  }
  async function adopt() {
    await api.post("/api/battles/{battle}/adoption", { battle });
    aftermath.reload();
  }
  async function keep(side: string) {
    const all = await api.get("/api/battles/{battle}/survivors", { battle });
    const kept = all.filter((each) => each.side === side);
    const units = all.filter((each) => each.returned || kept.includes(each)).map(({ id }) => id);
    await api.put("/api/battles/{battle}/survivors", { battle }, { units });
    toast(`${plural(kept.length, "survivor")} kept, under Records in the war room`);
  }
  const items = view.head.sides.map(({ name }) => ({
    label: `Keep records of ${name}`,
    onSelect: () => attempt(ifItCounts(() => keep(name))),
  }));
  if (aftermath.pending) return null;
  const copy = aftermath.data?.copies;
  if (aftermath.data?.in_theatre) {
    return (
      <Button variant="primary" icon={MapIcon} onClick={toTheatre}>
        Back to the theatre
      </Button>
    );
  }
  return (
    <>
      <DropMenu icon={BookUser} label="Keep the survivors" items={items} />
      <Button
        class="next-battle"
        variant="primary"
        icon={Swords}
        onClick={() => attempt(ifItCounts(copy ? adopt : next))}
      >
        {copy ? "Adopt this copy" : "Next battle with these survivors"}
      </Button>
      {adopting && (
        <ConfirmAdoption
          name={view.head.name}
          onConfirm={adopting.step}
          onClose={() => setAdopting(undefined)}
        />
      )}
    </>
  );
}
