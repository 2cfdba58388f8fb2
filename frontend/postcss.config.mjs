import presetEnv from "postcss-preset-env";
import { fallbacks } from "./scripts/fallbacks.mjs";

export default {
  plugins: [
    fallbacks(),
    presetEnv({
      features: {
        "has-pseudo-class": true,
        // Without these two, a browser shows its own focus ring and the themes' plain colours.
        "focus-visible-pseudo-class": false,
        "light-dark-function": false,
      },
    }),
  ],
};
