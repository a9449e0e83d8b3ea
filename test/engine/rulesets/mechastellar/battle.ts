import { formatSquare } from "../../../../src/engine/board/square.js";
import type { Dice } from "../../../../src/engine/dice.js";
import { fill } from "../../../../src/engine/filling.js";
import { offered } from "../../../../src/engine/form.js";
import { present } from "../../../../src/engine/lists.js";
import { loadMatch, type Match, saveMatch, saveScenario } from "../../../../src/engine/match.js";
import { publicNews } from "../../../../src/engine/news.js";
import type { StandingOrder } from "../../../../src/engine/orders.js";
import { perspectiveOf } from "../../../../src/engine/perspective.js";
import { tagged } from "../../../../src/engine/pieces.js";
import { referee } from "../../../../src/engine/referee.js";
import type { Line } from "../../../../src/engine/report.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import type { State } from "../../../../src/engine/rulesets/mechastellar/state.js";
import { plainLines } from "../../../support/report.js";

export const RED = 0;
export const BLUE = 1;

/** Lines as a player would read them, with the deciding dice in brackets. */
export function wordsOf(lines: readonly Line[]) {
  return plainLines(lines).join("\n");
}

/**
 * A game that is played as a player would play it: typed text, through a seat's forms, to the referee.
 * Unscripted dice all show their best face, except that Red wins every roll-off.
 */
export class Battle {
  /** The size of each roll made by the last input. */
  pools: number[] = [];
  /** What everyone was told of the last input. */
  news = "";
  private script: number[][] = [];

  constructor(
    public match: Match,
    public orders: readonly StandingOrder[] = [],
  ) {}

  /** The first rolls of the next action, in order. All must be used. */
  nextDice(...rolls: number[][]) {
    this.script.push(...rolls);
    return this;
  }

  /** From whoever is awaited. */
  play(formId: string, ...values: string[]) {
    const filled = fill(this.form(formId), { values, typed: true });
    if (!filled.done) throw new Error(`${formId} still asks: ${filled.field.prompt}`);
    this.pools = [];
    const { match, happenings } = referee(this.match, this.awaited, filled.result, {
      dice: this.dice,
      orders: this.orders,
    });
    if (!match.pause && this.script.length > 0) throw new Error(`Never rolled: ${JSON.stringify(this.script)}`);
    this.match = loadMatch(mechaStellar, saveScenario(match), saveMatch(match));
    this.news = wordsOf(publicNews(mechaStellar, happenings));
    return this;
  }

  shoot(...values: string[]) {
    return this.play("shoot", ...values);
  }

  melee(...values: string[]) {
    return this.play("melee", ...values);
  }

  /** Ends so many unit turns. */
  end(turns = 1) {
    for (let ended = 0; ended < turns; ended++) this.play("end");
    return this;
  }

  /** What the panel offers for a form's next field, once these values are in. */
  options(formId: string, ...values: string[]) {
    const filled = fill(this.form(formId), { values, typed: false }, () => true);
    return filled.done ? [] : offered(filled.field);
  }

  choices(formId: string, ...values: string[]) {
    return this.options(formId, ...values).map(({ value }) => value);
  }

  caution(formId: string, ...values: string[]) {
    const filled = fill(this.form(formId), { values, typed: true });
    return filled.done ? this.form(formId).caution?.(filled.result) : undefined;
  }

  get state() {
    return this.match.state as State; // The match was made by this ruleset.
  }

  get view() {
    return mechaStellar.rules.view(this.state, this.awaited);
  }

  get seen() {
    return perspectiveOf(this.match, undefined);
  }

  get awaited() {
    return this.seen.awaited[0] ?? RED;
  }

  get momentum() {
    return this.state.sides.map(({ momentum }) => momentum);
  }

  get tags() {
    return this.state.units.map(({ tag }) => tag);
  }

  unit(tag: string) {
    const unit = tagged(this.state.units, tag);
    return { ...unit, at: formatSquare(unit.at) };
  }

  private form(id: string) {
    const { forms } = perspectiveOf(this.match, this.awaited);
    return present(
      forms.find((form) => form.id === id),
      `the form "${id}"`,
    );
  }

  private readonly dice: Dice = ({ key, count, sides }) => {
    this.pools.push(count);
    const unscripted = /^(initiative|deployment)/.test(key) ? [sides, 1] : new Array<number>(count).fill(sides);
    const faces = this.script.shift() ?? unscripted;
    if (faces.length !== count) throw new Error(`"${key}" rolls ${count} dice, but the script has [${faces}]`);
    return faces;
  };
}
