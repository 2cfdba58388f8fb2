/** Prints, as JSON, the globals and members that one of the oldest browsers lacks. */
import { data, lacking } from "./support.mjs";

const { Intl: intl, ...builtins } = data.javascript.builtins;
const owners = [
  ...Object.entries({ ...builtins, ...data.api }),
  ...Object.entries(intl).map(([name, feature]) => [`Intl.${name}`, feature]),
];
const newer = owners.flatMap(([owner, feature]) => {
  if (lacking(feature).length > 0) return [owner];
  return Object.keys(feature)
    .filter((member) => lacking(feature[member]).length > 0 && !member.endsWith("_event"))
    .flatMap((member) => {
      if (member.endsWith("_static")) return `${owner}.${member.replace("_static", "")}`;
      // Only for the web's own interfaces does the data say which members are static.
      return [`${owner === "Window" ? "window" : owner}.${member}`, `${owner}.prototype.${member}`];
    });
});
console.log(JSON.stringify(newer));
