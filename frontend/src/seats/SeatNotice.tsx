import { useEffect } from "preact/hooks";
import { oncePer, useTable } from "../live";
import { Button } from "../ui";
import { stored } from "../ui/stored";
import "./seats.css";

const readNotice = oncePer((live) => stored(`notice.${live.battle}`, ""));

/** Tells a player that the GM has taken their part, until they have read it. */
export function SeatNotice() {
  const { live, screen } = useTable();
  const { notice } = screen.you;
  const read = readNotice(live);
  useEffect(() => {
    if (!notice) read.value = "";
  }, [notice]);
  if (!notice || notice === read.value) return null;
  const dismiss = () => {
    read.value = notice;
  };
  return (
    <div class="seat-notice panel" role="alert">
      <p dir="auto">{notice}</p>
      <Button onClick={dismiss}>OK</Button>
    </div>
  );
}
