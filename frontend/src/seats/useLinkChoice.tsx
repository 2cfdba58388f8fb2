import { useState } from "preact/hooks";
import type { InviteLink } from "../api/types";
import { SelectField } from "../ui";

function keyOf({ side }: InviteLink): string {
  return side?.id ?? "";
}

/** One of a battle's links and, where there are several, the field that chooses it. */
export function useLinkChoice(
  links: InviteLink[],
  first: InviteLink | undefined,
  words: { label: string; hint: string },
) {
  const [key, setKey] = useState<string>();
  const chosen = (links.find((link) => keyOf(link) === key) ?? first) as InviteLink;
  const options = links.map((link) => [keyOf(link), link.side?.name ?? "Spectators"] as const);
  const field = <SelectField {...words} value={keyOf(chosen)} options={options} onValue={setKey} />;
  return { chosen, field: links.length > 1 && field };
}
