import { effect } from "@preact/signals";
import { Moon, Sun } from "lucide-preact";
import { stored } from "../ui/stored";

const theme = stored<"dark" | "light">("theme", "dark");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** The command that changes to the other theme. */
export function themeSwitch() {
  const dark = theme.value === "dark";
  return {
    label: dark ? "Light theme" : "Dark theme",
    icon: dark ? Sun : Moon,
    onSelect: () => {
      theme.value = dark ? "light" : "dark";
    },
  };
}
