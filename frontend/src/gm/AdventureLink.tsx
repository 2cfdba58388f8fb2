import { Split } from "lucide-preact";
import { withQuery } from "../api/client";
import { useTable } from "../live";
import { LinkButton } from "../ui";

/** The way into the side adventure that a fight has become, for all who may follow it. */
export function AdventureLink({ fight }: { fight: string }) {
  const { live, screen } = useTable();
  const battle = screen.side_adventures?.[fight];
  if (!battle) return null;
  return (
    <LinkButton
      variant="ghost"
      small
      icon={Split}
      href={withQuery(`/battles/${battle}`, live.viewpoint)}
    >
      Go to the side adventure
    </LinkButton>
  );
}
