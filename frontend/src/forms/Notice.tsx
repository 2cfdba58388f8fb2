import { CircleAlert, Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { cx } from "../ui";
import "./forms.css";

export function Notice({ fault, children }: { fault?: boolean; children: ComponentChildren }) {
  const Icon = fault ? CircleAlert : Info;
  return (
    <div class={cx("form-notice", fault && "fault")} role={fault ? "alert" : "status"}>
      <Icon size={16} aria-hidden="true" />
      <div class="grow">{children}</div>
    </div>
  );
}
