/** The ui kit. Icons come from `lucide-preact`. */
export { Button, type ButtonProps, LinkButton } from "./Button";
export { Confirm, Dialog } from "./Dialog";
export { DropMenu, type MenuItem } from "./DropMenu";
export { Checkbox, Field, SelectField, TextField } from "./Field";
export { Badge, Kbd, Page } from "./Layout";
export { useUntilAnswered } from "./once";
export { Await, Empty, Failure, Loading } from "./States";
export { Tabs } from "./Tabs";
export { attempt, toast } from "./toast";
export { cx, plural, sideColour, timeText } from "./words";
