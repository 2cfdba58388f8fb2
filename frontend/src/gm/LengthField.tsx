import type { Grid } from "../api/types";
import { NumberField, type NumberFieldProps } from "../forms/NumberField";
import { squareOf } from "./options";

/** A length in whole metres. On a map of large squares it is typed in kilometres. */
export function LengthField({
  label,
  value,
  onValue,
  grid,
  ...rest
}: NumberFieldProps & { grid?: Grid }) {
  const [unit, metres] = squareOf(grid) < 1000 ? ["m", 1] : ["km", 1000];
  return (
    <NumberField
      {...rest}
      label={`${label} (${unit})`}
      step={1 / metres}
      value={value == null ? value : value / metres}
      onValue={(typed) => onValue(typed === undefined ? typed : Math.round(typed * metres))}
    />
  );
}
