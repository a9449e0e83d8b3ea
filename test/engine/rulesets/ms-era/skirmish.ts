import { present, range } from "../../../../src/engine/basics/lists.js";
import { columnOf, parseSquare, rowOf, square } from "../../../../src/engine/board/square.js";
import { startMatch } from "../../../../src/engine/core/play.js";
import type { GameOptions } from "../../../../src/engine/core/ruleset.js";
import { BLIP_KINDS } from "../../../../src/engine/rulesets/ms-era/data/blips.js";
import { ATTACHED_CARDS, type HandCard } from "../../../../src/engine/rulesets/ms-era/data/cards.js";
import { rosterUnit } from "../../../../src/engine/rulesets/ms-era/data/roster.js";
import { parseUnit } from "../../../../src/engine/rulesets/ms-era/forces/notation.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import type { State, Unit } from "../../../../src/engine/rulesets/ms-era/state.js";
import { turns } from "../../../../src/engine/rulesets/ms-era/turns.js";
import { enlist } from "../../../../src/engine/rulesets/ms-era/unit.js";
import { sideOf } from "../../../../src/engine/skirmish/battle.js";
import { provingGround } from "../proving-ground.js";
import { SIDES, type Side, seatOf } from "../scripted-battle.js";
import { Battle, seededDice } from "./battle.js";

const SYMBOLS = { water: "~", woods: "*", ruins: "%", building: "#", tower: "@" };
const COLUMNS = 16;
const ROWS = 12;

/** Squares and blocks of them for each kind of ground: `{ water: "D1:E12", tower: "G4 H5" }`. */
type Terrain = Partial<Record<keyof typeof SYMBOLS, string>>;

export interface Layout extends Partial<Record<Side, readonly string[]>> {
  /** "Zaku at E3 with Shield, 1 damage, 2 Revenge, 1 Tragedy, MA form, stolen", or "GM aboard Gallop". */
  readonly red: readonly string[];
  /** On open ground from A1 to P12. */
  readonly map?: Terrain;
  /** "Intel at F3" lies face down, and "open Intel at F3" face up. They are numbered from 1. */
  readonly blips?: readonly string[];
  readonly hands?: Partial<Record<Side, HandCard[]>>;
  /** "sacrifice: never", or "sacrifice ZAK2: always" for one unit. */
  readonly orders?: Partial<Record<Side, readonly string[]>>;
  readonly mission?: string;
  readonly teams?: number;
  /** In a mission with roles. Red attacks unless it is named here. */
  readonly defender?: "red" | "blue";
  /** Still to come in Hold the Line, each as its units' names. */
  readonly waves?: readonly (readonly string[])[];
}

/** A battle at the start of Red's first turn. With two sides, Red's tags are odd (ZAK1, ZAK3) and Blue's are even. */
export function skirmish(layout: Layout) {
  const players = SIDES.filter((side) => side !== "enemy" && layout[side]);
  const state = msEra.setUp.create({ mission: layout.mission, players: players.length, teams: layout.teams });
  if (state.scenario.mission.roles) state.defender = seatOf(layout.defender ?? "blue");
  if (state.enemy) state.enemy.waves = (layout.waves ?? []).map((names) => names.map(rosterUnit));
  state.scenario = { ...state.scenario, map: drawMap(layout.map ?? {}) };
  state.blips = (layout.blips ?? []).map(readBlip);
  for (const side of players)
    Object.assign(sideOf(state, seatOf(side)), { stage: "deployed", hand: [...(layout.hands?.[side] ?? [])] });
  for (const side of SIDES) for (const text of layout[side] ?? []) addUnit(state, side, text);
  turns.beginBattle({ state });
  const orders = SIDES.flatMap((side) => (layout.orders?.[side] ?? []).map((text) => readOrder(side, text)));
  return new Battle({ ruleset: msEra, state, counter: 0 }, orders);
}

/** A game before any force is chosen. The seed settles only its shuffles. */
export function newGame(options: GameOptions = {}, seed = 1) {
  const dice = seededDice(seed);
  return new Battle(startMatch(msEra, options, { dice, orders: [] }).match, [], dice);
}

/** Both sides press Ready, and Red wins the roll for first turn. */
export function ready(battle: Battle, red: string[] = [], blue: string[] = []) {
  battle.as("red").play("ready", ...red);
  return battle
    .nextDice([6, 6], [1, 1])
    .as("blue")
    .play("ready", ...blue);
}

/** A mission with roles, before any force is chosen. The draw is a shuffle, so its result is set rather than hunted for. */
export function withRoles(options: GameOptions, defender: "red" | "blue" = "blue", seed = 1) {
  const battle = newGame(options, seed);
  battle.state.defender = seatOf(defender);
  return battle;
}

/** Every player presses Ready, with these values if any. If it is rolled for, Red wins the first turn. */
export function allReady(battle: Battle, ...choices: string[][]) {
  const { sides, scenario } = battle.state;
  const isRolled = sides.length > 1 && !scenario.mission.roles?.playsFirst;
  for (const [seat, side] of SIDES.slice(0, sides.length).entries()) {
    if (isRolled && seat === sides.length - 1) battle.nextDice([6, 6], ...sides.slice(1).map(() => [1, 1]));
    battle.as(side).play("ready", ...(choices[seat] ?? []));
  }
  return battle;
}

function at(text: string | undefined) {
  return present(parseSquare(text ?? ""), `a square, not "${text}"`);
}

function squaresIn(block: string) {
  const [first, last = first] = block.split(":");
  return range(rowOf(at(first)), rowOf(at(last))).flatMap((row) =>
    range(columnOf(at(first)), columnOf(at(last))).map((column) => square(column, row)),
  );
}

function drawMap(terrain: Terrain) {
  const symbols = new Map(
    Object.entries(SYMBOLS).flatMap(([ground, symbol]) => {
      const blocks = new Map(Object.entries(terrain)).get(ground)?.split(" ") ?? [];
      return blocks.flatMap(squaresIn).map((each) => [each, symbol] as const);
    }),
  );
  return provingGround(COLUMNS, ROWS, (name) => symbols.get(at(name)));
}

function readBlip(text: string, index: number) {
  const [, open, name, place] = /^(open )?(.+) at (\w+)$/.exec(text) ?? [];
  const kind = BLIP_KINDS.find((each) => each === name);
  return { number: index + 1, at: at(place), kind: present(kind, `a blip in "${text}"`), isFaceUp: open !== undefined };
}

function readOrder(side: Side, text: string) {
  const [, topic, unit, setting] = /^(\w+)(?: (\w+))?: (\w+)$/.exec(text) ?? [];
  const known = present(
    msEra.orders.find(({ id }) => id === topic),
    `a topic in "${text}"`,
  );
  const { id } = present(
    known.settings.find((each) => each.id === setting),
    `a setting in "${text}"`,
  );
  return { seat: seatOf(side), topic: known.id, unit, setting: id };
}

function addUnit(state: State, side: Side, text: string) {
  const [, name = "", how, place, extras] = /^(.+) (at|aboard) (\w+)(?: with (.+))?$/.exec(text) ?? [];
  const { roster, turret, coreUnit } = state.scenario;
  const { design } = parseUnit(name, [...roster, turret, coreUnit]);
  const transport = state.units.find((unit) => how === "aboard" && unit.name === place);
  const unit = enlist(state, design, seatOf(side), transport?.at ?? at(place));
  for (const extra of extras?.split(", ") ?? []) equip(unit, extra);
  if (transport) state.passengers.push({ ...unit, aboard: transport.tag });
  else state.units.push(unit);
}

function equip(unit: Unit, extra: string) {
  const card = ATTACHED_CARDS.find((each) => each === extra);
  const [, amount, marker] = /^(\d+) (\w+)$/.exec(extra) ?? [];
  if (card) unit.cards.push(card);
  else if (extra === "MA form") unit.inArmourForm = true;
  else if (extra === "stolen") unit.prize = "stolen unit";
  else if (marker === "damage") unit.damage = Number(amount);
  else if (marker === "Revenge") unit.revengeMarkers = Number(amount);
  else if (marker === "Tragedy") unit.tragedies = Number(amount);
  else throw new Error(`"${extra}" is no card or marker`);
}
