import type { RulesetInfo } from "../api/types";
import { Button } from "../ui";
import type { Draft } from "./draft";
import type { Staged } from "./usePreview";

export interface DraftDialogProps {
  draft: Draft;
  game: RulesetInfo;
  staged?: Staged;
  onClose: () => void;
}

export function SaveOrCancel(props: { onClose: () => void; verb?: string; disabled?: boolean }) {
  return (
    <>
      <Button onClick={props.onClose}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={props.disabled}>
        {props.verb ?? "Save"}
      </Button>
    </>
  );
}

/** Options whose words are their values. */
export function named(names: Iterable<string>): [string, string][] {
  return [...new Set(names)].map((name) => [name, name]);
}
