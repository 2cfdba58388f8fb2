/** The GM's tools, as one download that players never make. */
export { drawWalls, setDoor } from "./decks";
export { FightTools } from "./FightTools";
export { GmBar } from "./GmBar";
export { NextBattle } from "./NextBattle";
export { changeRoll } from "./Rolls";
export { UnitTools } from "./UnitTools";
