import { Confirm } from "../ui";

interface Props {
  name: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a copy's results replace those that count. */
export function ConfirmAdoption({ name, ...answers }: Props) {
  return (
    <Confirm title={`Adopt ${name}?`} verb="Adopt" {...answers}>
      What happens to the campaign's characters and craft in this battle will count. The battle that
      it was copied from becomes the copy.
    </Confirm>
  );
}
