import { formatSquare } from "../../../../src/engine/board/square.js";
import { type RollRequest, secretDice } from "../../../../src/engine/core/dice.js";
import type { Match } from "../../../../src/engine/core/match.js";
import { narratePrivate } from "../../../../src/engine/core/narration.js";
import { perspectiveOf } from "../../../../src/engine/core/perspective.js";
import type { StandingOrder } from "../../../../src/engine/core/standing-orders.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import type { State } from "../../../../src/engine/rulesets/ms-era/state.js";
import { sideOf } from "../../../../src/engine/skirmish/battle.js";
import { totalScore } from "../../../../src/engine/skirmish/score.js";
import { plainLines } from "../../../support/report.js";
import { ScriptedBattle, SIDES, type Side, scriptedDice, seatOf } from "../scripted-battle.js";

export function seededDice(seed: number) {
  return secretDice(seed.toString(16).padStart(64, "0"));
}

/** A script has the attack, the defence, then any rerolls. */
export class Battle extends ScriptedBattle<State, number[]> {
  private areDiceFree = false;

  constructor(
    match: Match,
    orders: readonly StandingOrder[] = [],
    private readonly shuffles = seededDice(1),
  ) {
    super(match, orders);
  }

  /** For a test about the size of the pools: in the next input, attacks roll ones and everything else twos. */
  anyDice() {
    this.areDiceFree = true;
    return this;
  }

  override play(formId: string, ...values: string[]) {
    super.play(formId, ...values);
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

  seenBy(side: Side | "spectator") {
    return perspectiveOf(this.match, side === "spectator" ? undefined : seatOf(side));
  }

  viewOf(side: Side | "spectator") {
    return msEra.rules.view(this.state, side === "spectator" ? undefined : seatOf(side));
  }

  /** Finds a unit by tag, or by a name that only one unit has. */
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
    return Object.fromEntries(this.state.sides.map((_, seat) => [SIDES[seat], totalScore(this.state, seat)]));
  }

  get blips() {
    return this.state.blips.map(({ kind, at, isFaceUp }) => `${isFaceUp ? "open " : ""}${kind} at ${formatSquare(at)}`);
  }

  get droppedArsenals() {
    return this.state.droppedArsenals.map(formatSquare);
  }

  get pausedFor() {
    return this.perspective.pausedFor;
  }

  get outcome() {
    const { outcome } = this.perspective;
    return outcome && { winners: outcome.winners.map((seat) => SIDES[seat]), reason: outcome.reason };
  }

  whispersTo(side: Side) {
    return plainLines(narratePrivate(msEra, this.gameEvents, seatOf(side)));
  }

  /** The size of each roll made by the last input, apart from shuffles. */
  get pools() {
    return this.requests.filter(({ sides }) => sides === 6).map(({ count }) => count);
  }

  protected roll(request: RollRequest) {
    const { key, count, sides } = request;
    if (sides !== 6) return this.shuffles(request);
    if (this.areDiceFree) return Array.from({ length: count }, () => (key.startsWith("attack") ? 1 : 2));
    return scriptedDice(this.script)(key, count);
  }
}
