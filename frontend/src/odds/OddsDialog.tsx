import { Dialog } from "../ui";
import { OddsPanel, type OddsProps } from "./OddsPanel";

export function OddsDialog({ onClose, ...props }: OddsProps & { onClose: () => void }) {
  return (
    <Dialog wide title={`Odds: ${props.view.head.name}`} onClose={onClose}>
      <OddsPanel {...props} />
    </Dialog>
  );
}
