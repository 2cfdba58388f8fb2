/** The GM's tools, as one download that players never make. */
export { FightTools } from "./FightTools";
export { GmBar } from "./GmBar";
export { changeRoll } from "./Rolls";
export { UnitTools } from "./UnitTools";
