import { NumberField } from "../forms/NumberField";

/** Five feet, for which most maps are drawn. */
export const USUAL_SQUARE = 1.5;

interface SquareFieldProps {
  value: number | undefined;
  onValue: (metres: number | undefined) => void;
  autofocus?: boolean;
}

export function SquareField(props: SquareFieldProps) {
  return <NumberField {...props} label="Side of a square (m)" min={0.01} step="any" required />;
}
