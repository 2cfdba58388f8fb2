import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./shell/shell.css";
import { render } from "preact";
import { fillGaps } from "./compat";
import { routes } from "./routes";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";

fillGaps().finally(() => {
  followLinks(routes);
  render(<App />, document.getElementById("app") as HTMLElement);
});
