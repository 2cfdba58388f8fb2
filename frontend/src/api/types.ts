// Generated from the Python types by `npm run types`. Do not edit.

export type ClientMessage = Submission | Ping | Heartbeat;
export type ServerMessage =
  | Screen
  | Update
  | Done
  | Problem
  | Presence
  | Alive
  | Jobs
  | Countdown
  | Pinged
  | Said
  | JoinCode
  | PicturesChanged;
export type AnyCommand =
  | Declare
  | TypeRoll
  | UseRealDice
  | RollDice
  | Begin
  | Resolve
  | DeclareByComputer
  | EndBattle
  | Configure
  | SetSide
  | SetPlayer
  | SetFight
  | Amend
  | ChangeTerrain
  | EndFight
  | Surrender
  | AddUnits
  | EditUnits
  | PlaceUnit
  | SetStatus
  | Harm
  | SetCondition
  | LiftCondition
  | ForceRoll
  | Note
  | RuleOn
  | Together;

export interface Wire {}
/**
 * A command, with the round and epoch that its sender saw. Resending an `id` is harmless.
 */
export interface Submission {
  type: "command";
  id: string;
  round: number;
  epoch: number;
  command:
    | Declare
    | TypeRoll
    | UseRealDice
    | RollDice
    | Begin
    | Resolve
    | DeclareByComputer
    | EndBattle
    | Configure
    | SetSide
    | SetPlayer
    | SetFight
    | Amend
    | ChangeTerrain
    | EndFight
    | Surrender
    | AddUnits
    | EditUnits
    | PlaceUnit
    | SetStatus
    | Harm
    | SetCondition
    | LiftCondition
    | ForceRoll
    | Note
    | RuleOn
    | Together
    | Undo
    | UndoLine
    | ChangeRoll
    | UndoToRound
    | Redo
    | Pause
    | SendAway
    | BringBack
    | RunFight
    | StopFight
    | AcceptResult;
  step?: string | null;
}
/**
 * Orders by unit, all taken or none. `null` takes a declaration back.
 */
export interface Declare {
  type: "declare";
  orders: {
    [k: string]: Action[] | null;
  };
}
/**
 * One thing that a unit does. Its verb says which of the other fields it needs.
 */
export interface Action {
  verb: string;
  target?: string | null;
  weapon?: number | null;
  to?: [number, number] | null;
  facing?: number | null;
  amount?: number | null;
  text?: string | null;
}
/**
 * Answers a request for real dice. With no faces, the server rolls.
 */
export interface TypeRoll {
  type: "type_roll";
  /**
   * @maxItems 200
   */
  faces?: number[];
}
export interface UseRealDice {
  type: "use_real_dice";
  on: boolean;
}
/**
 * The free roller.
 */
export interface RollDice {
  type: "roll_dice";
  dice: string;
  secret?: boolean;
  /**
   * @maxItems 200
   */
  faces?: number[];
}
/**
 * Rolls initiative and opens round 1.
 */
export interface Begin {
  type: "begin";
}
/**
 * Stops waiting. The computer declares for the GM's units, and for absent players if asked.
 */
export interface Resolve {
  type: "resolve";
  absent?: "computer" | "hold";
}
/**
 * Accepts the computer's proposals: for these units, or all of the GM's that lack orders.
 */
export interface DeclareByComputer {
  type: "declare_by_computer";
  units?: string[] | null;
}
export interface EndBattle {
  type: "end_battle";
}
export interface Configure {
  type: "configure";
  name?: string | null;
  options?: Options | null;
  house?: {
    [k: string]: number;
  } | null;
}
/**
 * The GM's choices for the whole battle.
 */
export interface Options {
  autopilot?: boolean;
  allow_real_dice?: boolean;
  gm_real_dice?: boolean;
  secret_rolls?: boolean;
  timer?: number | null;
}
export interface SetSide {
  type: "set_side";
  side: Side;
}
export interface Side {
  id: string;
  name: string;
  shown?: "exact" | "none" | "rough";
}
export interface SetPlayer {
  type: "set_player";
  player: Player;
}
/**
 * A part that someone at the table can take. Who has taken it is kept outside the stream.
 */
export interface Player {
  id: string;
  name: string;
  side: string;
  stand_in?: boolean;
  real_dice?: boolean;
}
/**
 * Opens a fight, or changes the set-up of one that exists.
 */
export interface SetFight {
  type: "set_fight";
  fight: FightSpec;
}
export interface FightSpec {
  id: string;
  setup: FightSetup;
  aboard?: string | null;
}
/**
 * The GM's choices for a fight.
 */
export interface FightSetup {
  name: string;
  criticality?: number;
  method?: ("computer" | "live" | "simple") | "auto";
  turn_by_turn?: boolean;
  hidden?: boolean;
  auto_accept?: boolean;
  close_quarters?: boolean;
  goals?: {
    [k: string]: Goal;
  };
  /**
   * @maxItems 500
   */
  terrain?: Terrain[];
}
export interface Goal {
  kind?:
    "capture" | "destroy" | "disable" | "drive_off" | "eliminate" | "escape" | "hold" | "protect";
  rounds?: number | null;
  unit?: string | null;
  system?: string | null;
}
/**
 * A rectangle between two corners. Cover hinders shots across it; a wall stops all.
 */
export interface Terrain {
  kind: "cover" | "wall";
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  end: [number, number];
}
/**
 * Changes only the named `fields` of the options, or of a side, a player or a fight's set-up.
 *
 * A mapping among them is amended likewise, and `null` puts a field back to its default.
 */
export interface Amend {
  type: "amend";
  part: "fight" | "options" | "player" | "side";
  fields: {};
  id?: string | null;
}
/**
 * Draws and erases pieces, and leaves the rest as they are.
 */
export interface ChangeTerrain {
  type: "change_terrain";
  fight: string;
  /**
   * @maxItems 500
   */
  add?: Terrain[];
  /**
   * @maxItems 500
   */
  remove?: Terrain[];
}
export interface EndFight {
  type: "end_fight";
  fight: string;
  winner?: string | null;
}
export interface Surrender {
  type: "surrender";
  fight: string;
  side: string;
}
export interface AddUnits {
  type: "add_units";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: UnitSpec[];
}
/**
 * A unit to bring in: to a `fight`, or riding `aboard` a craft.
 */
export interface UnitSpec {
  id: string;
  name: string;
  side: string;
  sheet: {};
  fight?: string | null;
  aboard?: string | null;
  post?: string | null;
  x?: number;
  y?: number;
  facing?: number;
  player?: string | null;
  group?: string | null;
  hidden?: boolean;
  target?: string | null;
  tracks?: {
    [k: string]: number;
  };
  /**
   * @maxItems 30
   */
  conditions?: Condition[];
  origin?: string | null;
}
/**
 * Lasts until the moment `ends` has come `rounds` times; with no `rounds`, until lifted.
 */
export interface Condition {
  name: string;
  rounds?: number | null;
  ends?: "round_end" | "turn_end" | "turn_start";
  attack?: number;
  defence?: number;
  helpless?: boolean;
  waits?: boolean;
}
/**
 * Changes the fields that are given.
 */
export interface EditUnits {
  type: "edit_units";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: string[];
  name?: string;
  side?: string;
  player?: string | null;
  group?: string | null;
  post?: string | null;
  hidden?: boolean;
  initiative?: number;
  sheet?: {};
  stats?: {};
  tracks?: {
    [k: string]: number;
  };
}
/**
 * Moves a unit on its map, into another `fight`, or `aboard` a craft as a rider.
 */
export interface PlaceUnit {
  type: "place_unit";
  unit: string;
  to?: [number, number] | null;
  facing?: number | null;
  fight?: string | null;
  aboard?: string | null;
}
/**
 * Removes, kills, withdraws or (with "active") revives.
 */
export interface SetStatus {
  type: "set_status";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: string[];
  status:
    | "active"
    | "away"
    | "dead"
    | "destroyed"
    | "down"
    | "removed"
    | "spent"
    | "surrendered"
    | "withdrawn";
}
/**
 * Damage at one of the ruleset's damage scales. A negative amount heals.
 */
export interface Harm {
  type: "harm";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: string[];
  amount: number;
  scale: string;
}
export interface SetCondition {
  type: "set_condition";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: string[];
  condition: Condition;
}
export interface LiftCondition {
  type: "lift_condition";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  units: string[];
  name: string;
}
/**
 * Sets the faces of the next roll of this unit that they fit. With none, clears them.
 */
export interface ForceRoll {
  type: "force_roll";
  unit: string;
  /**
   * @maxItems 200
   */
  faces: number[];
}
export interface Note {
  type: "note";
  text: string;
  secret?: boolean;
}
/**
 * The GM's check for something that no rule covers. With no dice, `fails` decides.
 */
export interface RuleOn {
  type: "rule_on";
  unit: string;
  dice?: string | null;
  needs?: number;
  passes?: "at_or_above" | "at_or_below";
  /**
   * @maxItems 200
   */
  faces?: number[];
  /**
   * @maxItems 10
   */
  success?: (Harm | SetCondition | SetStatus | Note)[];
  /**
   * @maxItems 10
   */
  failure?: (Harm | SetCondition | SetStatus | Note)[];
  fails?: boolean;
  attempt?: string | null;
}
/**
 * Makes all the changes in order, as one step to undo, or none of them.
 */
export interface Together {
  type: "together";
  /**
   * @minItems 1
   * @maxItems 10000
   */
  changes: (
    | Configure
    | SetSide
    | SetPlayer
    | SetFight
    | Amend
    | ChangeTerrain
    | EndFight
    | Surrender
    | AddUnits
    | EditUnits
    | PlaceUnit
    | SetStatus
    | Harm
    | SetCondition
    | LiftCondition
    | ForceRoll
    | Note
    | RuleOn
  )[];
}
/**
 * Takes back the last command, and all that followed from it.
 */
export interface Undo {
  type: "undo";
}
/**
 * Goes back to before a line of the GM's log: the `line`th, from 0, of a passage or patch.
 */
export interface UndoLine {
  type: "undo_line";
  at: string;
  line?: number;
}
/**
 * Goes back to a line's turn, and plays on with other faces for the `roll`th of its rolls.
 */
export interface ChangeRoll {
  type: "change_roll";
  at: string;
  roll: number;
  /**
   * @maxItems 200
   */
  faces: number[];
  line?: number;
}
/**
 * Goes back to the start of a round, before anyone had declared.
 */
export interface UndoToRound {
  type: "undo_to_round";
  round: number;
}
/**
 * Takes back the last undo.
 */
export interface Redo {
  type: "redo";
}
/**
 * Stops or resumes automatic resolution.
 */
export interface Pause {
  type: "pause";
  paused: boolean;
}
/**
 * Makes a fight a side adventure: a battle of its own, which the answer names.
 */
export interface SendAway {
  type: "send_away";
  fight: string;
}
/**
 * Merges a side adventure into the battle that it left, to which this is sent.
 */
export interface BringBack {
  type: "bring_back";
  fight: string;
}
/**
 * Has a worker play a fight and those in it, afresh. A `method` switches them to it first.
 */
export interface RunFight {
  type: "run_fight";
  fight: string;
  span?: "end" | "round";
  method?: ("full" | "simple") | null;
}
/**
 * Cancels a fight's job or discards its result. It gets no other until it is run again.
 */
export interface StopFight {
  type: "stop_fight";
  fight: string;
}
/**
 * Lands a worker's result as one step to undo. What its edits take back never lands.
 */
export interface AcceptResult {
  type: "accept_result";
  job: string;
  /**
   * @maxItems 500
   */
  edits?: (EditUnits | SetStatus | Harm | EndFight)[];
}
export interface Ping {
  type: "ping";
  fight: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
/**
 * Asks for an `Alive`, since a browser cannot see the websocket's own pings.
 */
export interface Heartbeat {
  type: "heartbeat";
}
/**
 * Replaces all that the client holds, its log too: on connecting, and after an undo.
 */
export interface Screen {
  type: "view";
  battle: string;
  campaign: string;
  you: You;
  history: History;
  view: View;
  at: string;
  parent?: string | null;
  side_adventures?: {
    [k: string]: string;
  };
}
/**
 * The role that the view is for, and in which commands are taken.
 */
export interface You {
  role: "gm" | "player" | "spectator";
  name: string;
  player?: string | null;
  is_gm?: boolean;
  notice?: string;
}
/**
 * Where the battle's history stands. Only the GM is told what can be undone.
 */
export interface History {
  epoch: number;
  hold?: "" | "merged" | "paused" | "undone";
  can_undo?: boolean;
  can_redo?: boolean;
}
/**
 * All that one audience may know of a battle.
 */
export interface View {
  head: Head;
  clock: Clock;
  fights: {
    [k: string]: FightView;
  };
  units: {
    [k: string]: UnitView;
  };
  cards: {
    [k: string]: Card;
  };
  orders: {
    [k: string]: OrdersView;
  };
  courses: {
    [k: string]: Course;
  };
}
export interface Head {
  name: string;
  ruleset: string;
  sides: Side[];
  players: Player[];
  options: Options;
  house: {
    [k: string]: number;
  };
  order: string[];
}
export interface Clock {
  round: number;
  phase: "declaring" | "ended" | "resolving" | "setup";
  waiting_for?: string[];
  waiting_for_gm?: boolean;
  turn?: string[];
  roll?: RollPrompt | null;
  step?: string;
}
export interface RollPrompt {
  unit: string;
  dice: string;
  purpose: string;
  each: [number, number][];
}
export interface FightView {
  name: string;
  status: "away" | "ended" | "open";
  method: "computer" | "live" | "simple";
  grid: Grid;
  scale: string;
  initiative: [string, number][];
  aboard?: string | null;
  criticality?: number;
  turn_by_turn?: boolean;
  background?: boolean;
  goals?: GoalView[];
  terrain?: Terrain[];
  winner?: string | null;
  result?: string;
  setup?: FightSetup | null;
}
/**
 * A fight's map, in metres. Zones lie along the x axis, one increment apart.
 */
export interface Grid {
  increment?: number;
  label?: string;
  layout?: "squares" | "zones";
  fine?: number | null;
}
export interface GoalView {
  side: string;
  text: string;
  met?: boolean | null;
}
export interface UnitView {
  name: string;
  side: string;
  form: "craft" | "ordnance" | "person";
  symbol: string;
  x: number;
  y: number;
  facing: number;
  status?:
    | "active"
    | "away"
    | "dead"
    | "destroyed"
    | "down"
    | "removed"
    | "spent"
    | "surrendered"
    | "withdrawn";
  detail?: "exact" | "none" | "rough";
  gauges?: Gauge[];
  flags?: string[];
  conditions?: Condition[];
  fight?: string | null;
  aboard?: string | null;
  post?: string | null;
  player?: string | null;
  group?: string | null;
  hidden?: boolean;
  escapee?: boolean;
  target?: string | null;
  body?: string | null;
}
/**
 * A bar on a unit's card. The first `vital` one is also drawn on the map.
 */
export interface Gauge {
  label: string;
  value: number;
  maximum: number;
  kind?: "ammo" | "armour" | "other" | "shield" | "vital";
  text?: string;
}
/**
 * What a unit's sheet says, which seldom changes.
 */
export interface Card {
  kind: string;
  stats?: [string, string][];
  weapons?: WeaponCard[];
}
export interface WeaponCard {
  name: string;
  text: string;
}
/**
 * Sent only to those who command the unit.
 */
export interface OrdersView {
  awaited?: boolean;
  open?: boolean;
  actions?: Action[] | null;
  summary?: string;
  previous?: Action[];
  attempt?: string | null;
  forced?: number[];
  later_attempts?: string[];
}
/**
 * Where ordnance will fly if its target stays put.
 */
export interface Course {
  path: [number, number][];
  rounds_left: number;
  rounds_to_impact?: number | null;
}
export interface Update {
  type: "patch";
  patch: Patch;
  at: string;
  history?: History | null;
}
/**
 * Turns one view into the next. Each value replaces the old one whole; `null` deletes it.
 */
export interface Patch {
  head?: Head | null;
  clock?: Clock | null;
  fights?: {
    [k: string]: FightView | null;
  };
  units?: {
    [k: string]: UnitView | null;
  };
  cards?: {
    [k: string]: Card | null;
  };
  orders?: {
    [k: string]: OrdersView | null;
  };
  courses?: {
    [k: string]: Course | null;
  };
  log?: Entry[];
}
/**
 * A line of the log.
 */
export interface Entry {
  text: string;
  kind?:
    | (
        | ""
        | "boarding"
        | "crew"
        | "critical"
        | "hit"
        | "impact"
        | "launch"
        | "miss"
        | "retarget"
        | "system"
        | "wreck"
      )
    | (
        | "capture"
        | "damage"
        | "fight"
        | "gm"
        | "heal"
        | "initiative"
        | "loss"
        | "move"
        | "note"
        | "orders"
        | "round"
      );
  fight?: string | null;
  actor?: string | null;
  target?: string | null;
  working?: string;
  cause?: number;
  amount?: number;
  area?: [number, number, number] | null;
  secret?: boolean;
  details?: Entry[];
  highlight?:
    | (
        | ""
        | "boarding"
        | "crew"
        | "critical"
        | "hit"
        | "impact"
        | "launch"
        | "miss"
        | "retarget"
        | "system"
        | "wreck"
      )
    | (
        | "capture"
        | "damage"
        | "fight"
        | "gm"
        | "heal"
        | "initiative"
        | "loss"
        | "move"
        | "note"
        | "orders"
        | "round"
      );
  per_point?: number;
  vague?: boolean;
  status?:
    | (
        | "active"
        | "away"
        | "dead"
        | "destroyed"
        | "down"
        | "removed"
        | "spent"
        | "surrendered"
        | "withdrawn"
      )
    | null;
  source?: "" | "adventure" | "gm";
}
/**
 * The command is on disk.
 */
export interface Done {
  type: "done";
  id: string;
  battle?: string | null;
}
/**
 * Why something was not done. After "too_fast" or "unavailable", send it again unchanged.
 */
export interface Problem {
  type: "problem";
  code:
    | "fault"
    | "forbidden"
    | "malformed"
    | "not_found"
    | "refused"
    | "stale"
    | "too_fast"
    | "too_large"
    | "unavailable"
    | "unknown_caller";
  detail: string;
  id?: string | null;
}
export interface Presence {
  type: "presence";
  gm_online: boolean;
  players: {
    [k: string]: Attendee;
  };
  spectators: number;
}
export interface Attendee {
  name: string;
  online: boolean;
}
export interface Alive {
  type: "alive";
}
/**
 * The latest job of each background fight. Only the GM is sent it.
 */
export interface Jobs {
  type: "jobs";
  jobs: JobView[];
}
export interface JobView {
  id: string;
  fight: string;
  span: "end" | "round";
  status: "accepted" | "cancelled" | "failed" | "queued" | "ready" | "running" | "stale";
  rounds: number;
  note: string;
}
/**
 * When the round resolves by itself, by the server's clock; `null` once no timer runs.
 */
export interface Countdown {
  type: "countdown";
  due: string | null;
}
export interface Pinged {
  type: "pinged";
  fight: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  by: string;
}
export interface Said {
  type: "said";
  id: string;
  name: string;
  text: string;
  time: string;
  gm?: boolean;
  player?: string | null;
  whispered_to?: string | null;
  sent_as?: string | null;
}
/**
 * An invitation, for screens that onlookers watch. With no `url`, it is taken down.
 */
export interface JoinCode {
  type: "join_code";
  url?: string;
  qr?: string;
}
/**
 * Ask for the list again. Do so too when a unit or a fight comes into sight.
 */
export interface PicturesChanged {
  type: "pictures";
}
/**
 * Whose eyes to use. The GM may take any `player`'s, and anyone a `spectator`'s.
 */
export interface Viewpoint {
  player?: string | null;
  spectator?: boolean;
}
export interface Me {
  server: boolean;
  host: boolean;
  account: string | null;
  campaigns: CampaignInfo[];
}
export interface CampaignInfo {
  id: string;
  name: string;
  gm: boolean;
  house?: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface NewCampaign {
  name: string;
}
export interface CampaignChange {
  name?: string | null;
  house?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  house_changes?: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface RulesetInfo {
  key: string;
  name: string;
  credit: string;
  stats_schema: {};
  scales: string[];
  damage_scales: {
    [k: string]: number;
  };
  posts: string[];
  systems: string[];
  house_rules: HouseRule[];
  templates: Template[];
}
/**
 * A ruling of ours. One with a `default` has a number that a campaign can change.
 */
export interface HouseRule {
  key: string;
  title: string;
  ruling: string;
  reason: string;
  default?: number | null;
  minimum?: number;
  maximum?: number;
}
/**
 * A ready-made unit. `sheet` fits the ruleset's `stats_type`.
 */
export interface Template {
  key: string;
  name: string;
  description: string;
  sheet: {};
}
export interface Sample {
  key: string;
  name: string;
  ruleset: string;
  description: string;
  fights: number;
  units: number;
  players: number;
}
export interface StartSample {
  campaign?: string | null;
  begin?: boolean;
}
export interface BattleInfo {
  id: string;
  campaign: string;
  name: string;
  ruleset: string;
  round: number;
  phase: string;
  hold: "" | "merged" | "paused" | "undone";
  role: "gm" | "player" | "spectator";
  created: string;
  parent?: string | null;
  summary?: Summary | null;
}
export interface Summary {
  name: string;
  round: number;
  phase: "declaring" | "ended" | "resolving" | "setup";
  hold?: "" | "merged" | "paused" | "undone";
  waiting_for?: string[];
  waiting_for_gm?: boolean;
  open_fights?: number;
  standing?: {
    [k: string]: number;
  };
  forces?: [string, number][];
  scale?: string;
  players?: number;
  units?: number;
  live?: boolean;
  background?: {
    [k: string]: string;
  };
  epoch?: number;
  step?: string;
  roll?: string;
  rulings?: string[];
  fates?: string[];
  result?: string;
  version?: number;
}
/**
 * Give a `setup`, or the text of a `scenario` file.
 */
export interface NewBattle {
  setup?: Setup | null;
  scenario?: string | null;
  begin?: boolean;
  id?: string | null;
}
/**
 * All that a new battle starts from. Fights and units may come in any order.
 */
export interface Setup {
  name: string;
  ruleset: string;
  sides: Side[];
  fights: FightSpec[];
  units: UnitSpec[];
  players?: Player[];
  house?: {
    [k: string]: number;
  };
  options?: Options1;
}
/**
 * The GM's choices for the whole battle.
 */
export interface Options1 {
  autopilot?: boolean;
  allow_real_dice?: boolean;
  gm_real_dice?: boolean;
  secret_rolls?: boolean;
  timer?: number | null;
}
export interface BattleFilter {
  campaign?: string | null;
}
export interface MenuQuestion {
  unit: string;
  /**
   * @maxItems 8
   */
  picked?: Action[];
}
/**
 * What a unit may do next, after the actions that it has picked so far.
 */
export interface Menu {
  unit: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  facing: number;
  picked: Option[];
  choices: Choice[];
  reach?: Reach[];
  previous?: string;
}
/**
 * An action ready to declare, or with the reason why it cannot be.
 */
export interface Option {
  action: Action;
  label: string;
  preview?: Preview | null;
  refusal?: string;
}
export interface Preview {
  chance?: number | null;
  working?: string;
  effect?: string;
}
/**
 * A button in the menu. `action` lacks what it `needs`: `to`, `text`, or one of `options`.
 */
export interface Choice {
  label: string;
  action: Action;
  needs?: "option" | "point" | "text";
  hint?: string;
  options?: Option[];
  reach?: Reach[];
  points?: [number, number][];
  area?: number | null;
}
/**
 * A range to draw around a unit, in metres: a circle, or an arc centred on a bearing.
 */
export interface Reach {
  label: string;
  radius: number;
  kind?: "maximum" | "move" | "optimal";
  bearing?: number;
  width?: number;
}
export interface LogQuery {
  player?: string | null;
  spectator?: boolean;
  round?: number | null;
  until?: string | null;
}
/**
 * One round, oldest first. Round 0 is the set-up.
 */
export interface LogPage {
  round: number;
  passages: Passage[];
  earlier?: number | null;
}
/**
 * The lines that one action wrote.
 */
export interface Passage {
  at: string;
  entries: Entry[];
}
/**
 * What the computer would declare.
 */
export interface Proposal {
  unit: string;
  actions: Action[];
  summary: string;
}
export interface UnitQuery {
  unit: string;
}
/**
 * A unit's raw numbers, for the GM's editor.
 */
export interface UnitRecord {
  sheet: {};
  tracks: {
    [k: string]: number;
  };
  initiative: number | null;
}
/**
 * With no `seat`, the part is freed. With no `player`, the seat watches.
 */
export interface Seating {
  player?: string | null;
  seat?: string | null;
}
export interface ChangesQuery {
  before?: number | null;
}
/**
 * Newest first.
 */
export interface SeatChanges {
  changes: SeatChanged[];
  has_earlier?: boolean;
}
export interface SeatChanged {
  id: number;
  seat: string;
  name: string;
  kind: "freed" | "given" | "left" | "revoked" | "took" | "watched";
  time: string;
  part?: string;
  side?: string;
}
export interface SeatInfo {
  id: string;
  name: string;
  gm: boolean;
  places: {
    [k: string]: string | null;
  };
  guest?: string | null;
}
export interface NewSeat {
  name: string;
  gm?: boolean;
}
/**
 * A seat's secret: a link for a browser, a token for a bot.
 */
export interface SeatKey {
  id: string;
  token: string;
  link: Link;
}
export interface Link {
  url: string;
  qr: string;
}
export interface AddressChoice {
  address?: string;
}
/**
 * The last link is the one that a whole room may see.
 */
export interface InviteLinks {
  battle: string;
  links: InviteLink[];
  addresses: string[];
}
export interface InviteLink {
  link: Link;
  side?: Side | null;
  watch?: boolean;
  on_tv?: boolean;
}
export interface InviteChoice {
  address?: string;
  side?: string | null;
  watch?: boolean;
}
export interface Invitation {
  battle: string;
  name: string;
  campaign: string;
  ruleset: string;
  parts: Part[];
  role?: ("gm" | "player" | "spectator") | null;
  your_name?: string | null;
  your_part?: string | null;
  refusal?: string | null;
}
export interface Part {
  id: string;
  name: string;
  side: string;
  taken_by?: string | null;
  yours?: boolean;
}
export interface Claim {
  player?: string | null;
  name?: string | null;
  id?: string | null;
}
/**
 * The GM takes no part by joining, and stays "gm".
 */
export interface Joined {
  battle: string;
  role: "gm" | "player" | "spectator";
}
export interface ResultEdits {
  /**
   * @maxItems 500
   */
  edits?: (EditUnits | SetStatus | Harm | EndFight)[];
}
export interface ResultPreview {
  rounds: number;
  fights: {
    [k: string]: FightView;
  };
  units: UnitResult[];
  log: Entry[];
}
export interface UnitResult {
  id: string;
  after: UnitView;
  tracks: {
    [k: string]: number;
  };
  counters: {
    [k: string]: Counter;
  };
}
/**
 * One of a unit's `tracks`. Its value, and these numbers, are in stored points.
 */
export interface Counter {
  label: string;
  fresh: number;
  maximum: number;
  minimum?: number;
  per_point?: number;
  internal?: boolean;
}
export interface TimeLeft {
  seconds: number | null;
}
/**
 * The rows that have changed; `null` for a battle that is gone. The first is `whole`.
 */
export interface Board {
  type: "board";
  battles: {
    [k: string]: BattleRow | null;
  };
  whole?: boolean;
}
export interface BattleRow {
  id: string;
  ruleset: string;
  summary: Summary;
  need:
    | "adventure"
    | "away"
    | "ended"
    | "failed"
    | "fate"
    | "idle"
    | "orders"
    | "paused"
    | "players"
    | "result"
    | "roll"
    | "rolling"
    | "ruling"
    | "setup"
    | "turn"
    | "working";
  advance: (Begin | Resolve | DeclareByComputer | Pause | RunFight | AcceptResult | BringBack)[];
  jobs: JobView[];
  trend: [number, number[]][];
  latest: string;
  time: number;
  archived: boolean;
  parent: string | null;
  also?: (
    | "adventure"
    | "away"
    | "ended"
    | "failed"
    | "fate"
    | "idle"
    | "orders"
    | "paused"
    | "players"
    | "result"
    | "roll"
    | "rolling"
    | "ruling"
    | "setup"
    | "turn"
    | "working"
  )[];
  adventures?: Summary[];
}
export interface Archiving {
  archived: boolean;
}
export interface Moment {
  at?: string | null;
}
/**
 * A question with nothing left to its defaults.
 */
export interface RunningQuestion {
  at: string;
  method: "full" | "simple";
  runs: number;
  seed: number;
  balance: string | null;
}
export interface Question {
  at?: string | null;
  method?: "full" | "simple";
  runs?: number;
  seed?: number;
  balance?: string | null;
}
export interface Findings {
  id: string;
  status: "done" | "running" | "stopped";
  note: string;
  runs: number;
  odds?: Odds | null;
  trials?: Trial[];
  trying?: number | null;
  even?: number | null;
}
export interface Odds {
  runs: number;
  outcomes: {
    [k: string]: number;
  };
  margins: {
    [k: string]: number;
  };
  rounds: number;
  fights: FightOdds[];
  losses: Losses[];
  survival: Survival[];
}
export interface FightOdds {
  fight: string;
  name: string;
  shares: Share[];
}
export interface Share {
  name: string;
  side: string | null;
  share: number;
  margin: number;
}
export interface Losses {
  side: string;
  name: string;
  units: number;
  expected: number;
}
export interface Survival {
  unit: string;
  name: string;
  side: string;
  chance: number;
}
/**
 * How the unit's own fight went with this many of it.
 */
export interface Trial {
  count: number;
  score: number;
  shares: Share[];
}
export interface Freshness {
  stale: boolean;
}
export interface LibraryEntry {
  id: string;
  unit: RosterUnit;
  likeness: Likeness;
  veteran?: boolean;
  fallen?: boolean;
}
/**
 * A row of a roster, and an entry of a campaign's library.
 */
export interface RosterUnit {
  name: string;
  sheet: {};
  tracks?: {
    [k: string]: number;
  };
  count?: number;
  side?: string | null;
  player?: string | null;
  group?: string | null;
  aboard?: string | null;
  post?: string | null;
  notes?: string;
  fight?: string | null;
}
export interface Likeness {
  symbol: string;
  form: "craft" | "ordnance" | "person";
  scale: string;
  card: Card;
  gauges: Gauge[];
  flags: string[];
  fresh: {
    [k: string]: number;
  };
  counters?: {
    [k: string]: Counter;
  };
}
export interface SheetQuestion {
  sheet: {};
  tracks?: {
    [k: string]: number;
  };
}
export interface FileFormat {
  format?: "csv" | "xlsx";
}
export interface RosterUpload {
  file: string;
  meanings?: {
    [k: string]: string;
  };
}
/**
 * With any faults, it has no entries.
 */
export interface RosterPreview {
  entries: LibraryEntry[];
  faults: RosterFault[];
  headings: [string, string][];
  columns: string[];
  remarks: string[];
  doubts?: {
    [k: string]: string;
  };
}
export interface RosterFault {
  tab: string;
  row: number;
  column: string;
  cause: string;
  likewise?: string;
}
export interface NewUnits {
  /**
   * @minItems 1
   * @maxItems 50000
   */
  units: RosterUnit[];
  update?: boolean;
}
export interface Stored {
  ids: string[];
}
export interface UnitChanges {
  changes: {};
}
export interface Survivor {
  id: string;
  name: string;
  side: string;
  status:
    | "active"
    | "away"
    | "dead"
    | "destroyed"
    | "down"
    | "removed"
    | "spent"
    | "surrendered"
    | "withdrawn";
  likeness: Likeness;
  ours?: boolean;
  returned?: boolean;
}
export interface Returning {
  /**
   * @maxItems 10000
   */
  units: string[];
}
export interface SchemaQuery {
  ruleset?: string | null;
}
/**
 * An Echelon scenario: all that a battle starts from.
 */
export interface Scenario {
  version: 1;
  name: string;
  description?: string;
  ruleset: string;
  house_rules?: {
    [k: string]: number;
  };
  options?: Options2;
  /**
   * @maxItems 100
   */
  sides?: (string | SideEntry)[];
  /**
   * @minItems 1
   * @maxItems 500
   */
  fights: FightEntry[];
}
/**
 * The GM's choices for the whole battle.
 */
export interface Options2 {
  autopilot?: boolean;
  allow_real_dice?: boolean;
  gm_real_dice?: boolean;
  secret_rolls?: boolean;
  timer?: number | null;
}
export interface SideEntry {
  name: string;
  shown?: "exact" | "none" | "rough";
}
/**
 * A place where units engage. Inside a unit, it is a fight aboard that unit.
 */
export interface FightEntry {
  name?: string | null;
  criticality?: number;
  method?: "auto" | "computer" | "live" | "simple";
  turn_by_turn?: boolean;
  hidden?: boolean;
  auto_accept?: boolean;
  close_quarters?: boolean;
  goals?: {
    [k: string]:
      | (
          | "capture"
          | "destroy"
          | "disable"
          | "drive_off"
          | "eliminate"
          | "escape"
          | "hold"
          | "protect"
        )
      | Goal;
  };
  /**
   * @maxItems 500
   */
  terrain?: TerrainEntry[];
  units?: UnitEntry[];
}
export interface TerrainEntry {
  kind: "cover" | "wall";
  /**
   * @minItems 2
   * @maxItems 2
   */
  from: [number | string, number | string];
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number | string, number | string];
}
/**
 * A unit, or `count` numbered copies: a `template`, `stats`, or a template changed by stats.
 */
export interface UnitEntry {
  name?: string | null;
  side?: string | null;
  template?: string | null;
  count?: number;
  player?: string | null;
  group?: string | null;
  post?: string | null;
  at?: [number | string, number | string] | null;
  /**
   * One for each copy.
   */
  places?: [number | string, number | string][];
  zone?: number | null;
  facing?:
    | (0 | 45 | 90 | 135 | 180 | 225 | 270 | 315)
    | ("east" | "north" | "northeast" | "northwest" | "south" | "southeast" | "southwest" | "west")
    | null;
  hidden?: boolean;
  target?: string | null;
  stats?: {} | null;
  tracks?: {
    [k: string]: number;
  };
  /**
   * @maxItems 30
   */
  conditions?: Condition[];
  origin?: string | null;
  riders?: UnitEntry[];
  fight?: FightEntry | null;
}
export interface ScenarioText {
  text: string;
}
/**
 * The battle as it would start, or else the first fault and the entry that has it.
 */
export interface ScenarioPreview {
  view?: View | null;
  sources?: {
    [k: string]: (string | number)[];
  };
  fault?: string;
  at?: (string | number)[];
}
export interface Matchup {
  attacker: Contender;
  target: Contender;
  steps?: number;
  cover?: boolean;
  house?: {
    [k: string]: number;
  };
}
export interface Contender {
  name: string;
  sheet: {};
  tracks?: {
    [k: string]: number;
  };
}
export interface Calculation {
  view: View;
  attacks: Attack[];
}
export interface Attack {
  label: string;
  weapon?: number | null;
  first?: string;
  preview?: Preview | null;
  refusal?: string;
  for_a_player?: Preview | null;
}
export interface ChatQuery {
  player?: string | null;
  spectator?: boolean;
  before?: string | null;
}
/**
 * Oldest first.
 */
export interface ChatPage {
  said: Said[];
  has_earlier?: boolean;
}
/**
 * For the whole table, unless it is whispered `to_gm`, `to_player` or `to_author_of`.
 */
export interface Saying {
  text: string;
  to_gm?: boolean;
  to_player?: string | null;
  to_author_of?: string | null;
  id?: string | null;
}
export interface PictureInfo {
  id: string;
  kind: "backdrop" | "portrait";
  subjects: string[];
  width?: number | null;
  centre?: [number, number] | null;
}
export interface Subject {
  kind: "backdrop" | "portrait";
  subject: string;
}
/**
 * Whose picture it is and, for a backdrop, where it lies. With no subjects, it is deleted.
 */
export interface Hanging {
  /**
   * @maxItems 10000
   */
  subjects: string[];
  width?: number | null;
  centre?: [number, number] | null;
}
export interface LinePlace {
  at: string;
  line?: number;
}
export interface PastRoll {
  text: string;
  working: string;
  dice: string;
  faces: number[];
}
/**
 * With no choice: the party's link or, where players are opposed, the one only to watch.
 */
export interface JoinCodeSwitch {
  address?: string;
  side?: string | null;
  watch?: boolean;
  shown: boolean;
}
export interface ReplayQuery {
  player?: string | null;
  spectator?: boolean;
  at?: string | null;
  until?: string | null;
}
/**
 * A battle's replay, opened at one moment.
 */
export interface Replay {
  you: You;
  until: string;
  rounds: number[];
  starts: string[];
  ended: boolean;
  disclosed: boolean;
  reel: Reel;
  step: number;
}
export interface Reel {
  round: number;
  view: View;
  frames: Frame[];
}
export interface Frame {
  at: string;
  patch: Patch;
  why?: {
    [k: string]: Cause[];
  };
}
export interface Cause {
  round: number;
  at: string;
  entry: Entry;
}
export interface RoundQuery {
  player?: string | null;
  spectator?: boolean;
  round?: number;
  until?: string | null;
}
export interface TimelinePage {
  chapters: Chapter[];
  later?: number | null;
}
/**
 * A round on the timeline.
 */
export interface Chapter {
  round: number;
  steps: number;
  marks: TimelineMark[];
}
export interface TimelineMark {
  step: number;
  kind: "boarding" | "capture" | "critical" | "launch" | "loss";
  text: string;
}
export interface Openness {
  disclosed: boolean;
}
export interface WhyQuery {
  player?: string | null;
  spectator?: boolean;
  at: string;
  line?: number;
  detail?: number | null;
}
export interface ReportSpan {
  player?: string | null;
  spectator?: boolean;
  beside?: string | null;
  through?: number | null;
}
export interface Report {
  name: string;
  ruleset: string;
  phase: "declaring" | "ended" | "resolving" | "setup";
  sides: SideReport[];
  fights: FightReport[];
  units: UnitReport[];
  rounds: RoundReport[];
  unmeasured: number;
  other: Tallies;
  scales: {
    [k: string]: number;
  };
}
export interface SideReport {
  hits?: number;
  misses?: number;
  dealt?: number;
  taken?: number;
  kills?: number;
  dealt_by_scale?: {
    [k: string]: number;
  };
  taken_by_scale?: {
    [k: string]: number;
  };
  id: string;
  name: string;
  units: number;
  lost: number;
  unassigned: Tallies;
}
/**
 * `dealt` and `taken` are in the game's smallest scale.
 */
export interface Tallies {
  hits?: number;
  misses?: number;
  dealt?: number;
  taken?: number;
  kills?: number;
  dealt_by_scale?: {
    [k: string]: number;
  };
  taken_by_scale?: {
    [k: string]: number;
  };
}
export interface FightReport {
  name: string;
  aboard: string | null;
  winner: string | null;
  result: string;
  goals: GoalView[];
  strength: {
    [k: string]: number[];
  };
}
/**
 * A unit's time on one side. One that changes sides has a row on each.
 */
export interface UnitReport {
  hits?: number;
  misses?: number;
  dealt?: number;
  taken?: number;
  kills?: number;
  dealt_by_scale?: {
    [k: string]: number;
  };
  taken_by_scale?: {
    [k: string]: number;
  };
  name: string;
  side: string;
  symbol: string;
  status?:
    | "active"
    | "away"
    | "dead"
    | "destroyed"
    | "down"
    | "removed"
    | "spent"
    | "surrendered"
    | "withdrawn";
  captured?: boolean;
  prize?: boolean;
  lost_before?: boolean;
  fates?: Fate[];
  lost_in?: number | null;
  lost_to?: string | null;
}
export interface Fate {
  what: string;
  round: number;
  by?: string | null;
}
export interface RoundReport {
  round: number;
  at: string;
  hits: number;
  misses: number;
  lines: StoryLine[];
}
export interface StoryLine {
  text: string;
  kind: string;
  fight: string;
  by?: string | null;
}
export interface ReportQuery {
  player?: string | null;
  spectator?: boolean;
  beside?: string | null;
  through?: number | null;
  format?: "csv" | "md";
}
export interface NewFork {
  at: string;
  name?: string | null;
  keep_seats?: boolean;
}
export interface Branch {
  battle: BattleInfo;
  parted_in: number;
}
export interface ExportQuery {
  player?: string | null;
  spectator?: boolean;
  format?: "echelon" | "html";
}
export interface Imported {
  holds: "battle" | "campaign" | "views";
  campaign: string;
  battles: BattleInfo[];
  left_out?: string[];
}
