import { SelectField } from "../ui";
import { words } from "./schema";

interface Props {
  scales: Record<string, number>;
  value: string;
  onValue: (scale: string) => void;
}

/** A damage scale, in a game that has several. */
export function ScaleField({ scales, ...field }: Props) {
  const options = Object.entries(scales).map(
    ([scale, worth]) => [scale, `${words(scale)} (×${worth.toLocaleString("en")})`] as const,
  );
  return options.length > 1 ? <SelectField label="Scale" options={options} {...field} /> : null;
}
