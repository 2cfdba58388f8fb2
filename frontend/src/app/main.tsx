import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/surfaces.css";
import "../shell/shell.css";
import { render } from "preact";
import { fillGaps } from "../compat";
import { followLinks } from "../shell/router";
import { App } from "./App";
import { routes } from "./routes";

fillGaps().finally(() => {
  followLinks(routes);
  render(<App />, document.getElementById("app") as HTMLElement);
});
