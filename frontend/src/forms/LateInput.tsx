import { useLayoutEffect, useState } from "preact/hooks";

interface LateInputProps {
  "aria-label": string;
  value: string | number;
  /** Called once the field or the page is left, or Enter is pressed. */
  onValue: (text: string) => void;
  type?: "number";
  class?: string;
  list?: string;
  title?: string;
  placeholder?: string;
  min?: number;
  maxLength?: number;
  disabled?: boolean;
}

/** A field that keeps what is being typed to itself, however often the page is redrawn. */
export function LateInput({ value, onValue, type, ...input }: LateInputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (typed === null) return undefined;
    const keep = () => onValue(typed.trim());
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  }, [typed, onValue]);
  return (
    <input
      {...input}
      type={(type ?? "text") as "text"}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        onValue(event.currentTarget.value.trim());
        setTyped(null);
      }}
    />
  );
}
