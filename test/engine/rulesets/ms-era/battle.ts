import { formatSquare } from "../../../../src/engine/board/square.js";
import { type Dice, secretDice } from "../../../../src/engine/dice.js";
import { fill } from "../../../../src/engine/filling.js";
import { offered } from "../../../../src/engine/form.js";
import { present } from "../../../../src/engine/lists.js";
import { type Happening, loadMatch, type Match, saveMatch, saveScenario } from "../../../../src/engine/match.js";
import { privateNews, publicNews } from "../../../../src/engine/news.js";
import type { StandingOrder } from "../../../../src/engine/orders.js";
import { perspectiveOf } from "../../../../src/engine/perspective.js";
import { referee } from "../../../../src/engine/referee.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import type { State } from "../../../../src/engine/rulesets/ms-era/state.js";
import { creditsOf } from "../../../../src/engine/rulesets/ms-era/view.js";
import { sideOf } from "../../../../src/engine/views.js";
import { plainLines } from "../../../support/report.js";

export const SIDES = ["red", "blue", "green", "gold", "violet", "white", "enemy"] as const;
export type Side = (typeof SIDES)[number];

export function seatOf(side: Side) {
  return SIDES.indexOf(side);
}

export function seededDice(seed: number) {
  return secretDice(seed.toString(16).padStart(64, "0"));
}

/** Hands out these rolls in order, and throws if one is missing or is not the size of the pool. */
export function scriptedDice(rolls: number[][]) {
  return (key: string, count: number) => {
    const faces = rolls.shift();
    if (faces?.length !== count) throw new Error(`"${key}" rolls ${count} dice, but the script has [${faces ?? ""}]`);
    return faces;
  };
}

/** A game that is played as a player would play it: typed text, through a seat's forms, to the referee. */
export class Battle {
  /** The size of each roll made by the last input. */
  pools: number[] = [];
  private happenings: readonly Happening[] = [];
  private script: number[][] = [];
  private areDiceFree = false;
  private actor?: Side;

  constructor(
    public match: Match,
    public orders: readonly StandingOrder[] = [],
    private readonly shuffles = seededDice(1),
  ) {}

  /** The rolls of the next action, in order: attack, defence, then any rerolls. All must be used. */
  nextDice(...rolls: number[][]) {
    this.script.push(...rolls);
    return this;
  }

  /** For a test about the size of the pools: in the next input, attacks roll ones and everything else twos. */
  anyDice() {
    this.areDiceFree = true;
    return this;
  }

  /** Makes the next input this side's. Otherwise it is from whoever is awaited. */
  as(side: Side) {
    this.actor = side;
    return this;
  }

  play(formId: string, ...values: string[]) {
    const { seat, form } = this.formFor(formId);
    const filled = fill(form, { values, typed: true });
    if (!filled.done) throw new Error(`${form.label} still asks: ${filled.field.prompt}`);
    this.pools = [];
    const { match, happenings, lapsed } = referee(this.match, seat, filled.result, {
      dice: this.dice,
      orders: this.orders,
    });
    if (!match.pause && this.script.length > 0) throw new Error(`Never rolled: ${JSON.stringify(this.script)}`);
    // Every pause is also a restart.
    this.match = match.pause ? loadMatch(msEra, saveScenario(match), saveMatch(match)) : match;
    this.happenings = happenings;
    this.orders = this.orders.filter((order) => !lapsed.includes(order));
    this.areDiceFree = false;
    return this;
  }

  move(unit: string, ...where: string[]) {
    return this.play("move", unit, ...where);
  }

  shoot(unit: string, target: string) {
    return this.play("shoot", unit, target);
  }

  melee(unit: string, target: string) {
    return this.play("melee", unit, target);
  }

  answer(choice: string) {
    return this.play("answer", choice);
  }

  endTurn() {
    return this.play("end");
  }

  /** Ends this turn and the opponent's. */
  nextRound() {
    return this.endTurn().endTurn();
  }

  /** What the panel offers for a form's next field, once these values are in. */
  options(formId: string, ...values: string[]) {
    const filled = fill(this.formFor(formId).form, { values, typed: false }, () => true);
    return filled.done ? [] : offered(filled.field);
  }

  /** The value of each option. */
  choices(formId: string, ...values: string[]) {
    return this.options(formId, ...values).map(({ value }) => value);
  }

  /** What the player would be asked to confirm. */
  caution(formId: string, ...values: string[]) {
    const { form } = this.formFor(formId);
    const filled = fill(form, { values, typed: true });
    return filled.done ? form.caution?.(filled.result) : undefined;
  }

  get state() {
    return this.match.state as State; // The match was made by this ruleset.
  }

  seenBy(side: Side | "spectator") {
    return perspectiveOf(this.match, side === "spectator" ? undefined : seatOf(side));
  }

  viewOf(side: Side | "spectator") {
    return msEra.rules.view(this.state, side === "spectator" ? undefined : seatOf(side));
  }

  /** By tag, or by a name that only one unit has. */
  unit(name: string) {
    const { units, passengers } = this.state;
    const [unit, other] = [...units, ...passengers].filter((each) => each.tag === name || each.name === name);
    if (!unit || other) throw new Error(`Expected exactly one ${name} in the game`);
    return { ...unit, at: formatSquare(unit.at) };
  }

  /** The names of a side's units on the board. */
  force(side: Side) {
    return this.state.units.filter(({ seat }) => seat === seatOf(side)).map(({ name }) => name);
  }

  hand(side: Side) {
    return sideOf(this.state, seatOf(side)).hand;
  }

  get credits() {
    return Object.fromEntries(this.state.sides.map((side, seat) => [SIDES[seat], creditsOf(side)]));
  }

  get blips() {
    return this.state.blips.map(({ kind, at, isFaceUp }) => `${isFaceUp ? "open " : ""}${kind} at ${formatSquare(at)}`);
  }

  get droppedArsenals() {
    return this.state.droppedArsenals.map(formatSquare);
  }

  get awaited() {
    return this.seenBy("spectator").awaited.map((seat) => SIDES[seat]);
  }

  get pausedFor() {
    return this.seenBy("spectator").pausedFor;
  }

  get outcome() {
    const { outcome } = this.seenBy("spectator");
    return outcome && { winners: outcome.winners.map((seat) => SIDES[seat]), reason: outcome.reason };
  }

  /** What everyone was told of the last input. */
  get news() {
    return plainLines(publicNews(msEra, this.happenings));
  }

  whispersTo(side: Side) {
    return plainLines(privateNews(msEra, this.happenings, seatOf(side)));
  }

  private formFor(id: string) {
    const side = this.actor ?? present(this.awaited[0], "someone to be awaited");
    this.actor = undefined;
    const form = this.seenBy(side).forms.find((each) => each.id === id);
    if (!form) throw new Error(`${side} is not offered "${id}"`);
    return { seat: seatOf(side), form };
  }

  private readonly dice: Dice = (request) => {
    const { key, count, sides } = request;
    if (sides !== 6) return this.shuffles(request);
    this.pools.push(count);
    if (this.areDiceFree) return Array.from({ length: count }, () => (key.startsWith("attack") ? 1 : 2));
    return scriptedDice(this.script)(key, count);
  };
}
