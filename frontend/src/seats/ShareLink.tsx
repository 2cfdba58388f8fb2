import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Link } from "../api/types";
import { Button, toast } from "../ui";
import "./seats.css";

/** A link as a QR code, and as text to copy. */
export function ShareLink({ link, label }: { link: Link; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy() {
    field.current?.select();
    // `navigator.clipboard` is missing on plain http.
    if (document.execCommand("copy")) toast("Link copied");
  }
  return (
    <div class="share-link">
      <img src={link.qr} alt={`${label} as a QR code`} width={220} height={220} />
      <div>
        <input ref={field} readOnly aria-label={label} value={link.url} />
        <Button icon={Copy} label="Copy the link" onClick={copy} />
      </div>
    </div>
  );
}
