import { BookUser, MapIcon, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { newId } from "../api/ids";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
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
  const war = useLoad(() => api.get("/api/campaigns/{campaign}/theatre", { campaign }), []);
  const inTheatre = war.data?.view.battles.some((each) => each.id === battle && each.place);

  function toTheatre() {
    chosenCampaign.value = campaign;
    navigate("/war?show=theatre");
  }
  async function next() {
    navigate(`/battles/${(await api.post("/api/battles/{battle}/next", { battle }, { id })).id}`);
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
    onSelect: () => attempt(keep(name)),
  }));
  if (war.pending) return null;
  if (inTheatre) {
    return (
      <Button variant="primary" icon={MapIcon} onClick={toTheatre}>
        Back to the theatre
      </Button>
    );
  }
  return (
    <>
      <DropMenu icon={BookUser} label="Keep the survivors" items={items} />
      <Button class="next-battle" variant="primary" icon={Swords} onClick={() => attempt(next())}>
        Next battle with these survivors
      </Button>
    </>
  );
}
