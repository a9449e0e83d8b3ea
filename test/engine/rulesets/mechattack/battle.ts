import { formatSquare } from "../../../../src/engine/board/square.js";
import { fill } from "../../../../src/engine/filling.js";
import { offered } from "../../../../src/engine/form.js";
import { present } from "../../../../src/engine/lists.js";
import { loadMatch, type Match, saveMatch, saveScenario } from "../../../../src/engine/match.js";
import { publicNews } from "../../../../src/engine/news.js";
import type { StandingOrder } from "../../../../src/engine/orders.js";
import { perspectiveOf } from "../../../../src/engine/perspective.js";
import { referee } from "../../../../src/engine/referee.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import type { State } from "../../../../src/engine/rulesets/mechattack/state.js";
import { weaponName } from "../../../../src/engine/rulesets/mechattack/unit.js";
import { plainLines } from "../../../support/report.js";

export const SIDES = ["red", "blue"] as const;
type Side = (typeof SIDES)[number];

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
  /** What everyone was told of the last input. */
  news: string[] = [];
  orders: StandingOrder[] = [];
  private readonly script: number[][] = [];

  constructor(public match: Match) {}

  /** The rolls of the next action, in order. All must be used. */
  nextDice(...rolls: number[][]) {
    this.script.push(...rolls);
    return this;
  }

  order(side: Side, topic: string, setting: string) {
    this.orders.push({ seat: SIDES.indexOf(side), topic, setting });
    return this;
  }

  play(formId: string, ...values: string[]) {
    const filled = fill(this.form(formId), { values, typed: true });
    if (!filled.done) throw new Error(`${formId} still asks: ${filled.field.prompt}`);
    const { match, happenings } = referee(this.match, this.seat, filled.result, {
      dice: ({ key, count }) => scriptedDice(this.script)(key, count),
      orders: this.orders,
    });
    if (!match.pause && this.script.length > 0) throw new Error(`Never rolled: ${JSON.stringify(this.script)}`);
    // Every pause is also a restart.
    this.match = match.pause ? loadMatch(mechAttack, saveScenario(match), saveMatch(match)) : match;
    this.news = plainLines(publicNews(mechAttack, happenings));
    return this;
  }

  end(...unit: string[]) {
    return this.play("end", ...unit);
  }

  /** What the panel offers for a form's next field, once these values are in. */
  options(formId: string, ...values: string[]) {
    const filled = fill(this.form(formId), { values, typed: false });
    return filled.done ? [] : offered(filled.field);
  }

  choices(formId: string, ...values: string[]) {
    return this.options(formId, ...values).map(({ value }) => value);
  }

  caution(formId: string, ...values: string[]) {
    const form = this.form(formId);
    const filled = fill(form, { values, typed: true });
    return filled.done ? form.caution?.(filled.result) : undefined;
  }

  get state() {
    return this.match.state as State; // The match was made by this ruleset.
  }

  get seen() {
    return perspectiveOf(this.match, undefined);
  }

  get awaited() {
    return SIDES[this.seat];
  }

  get tags() {
    return this.state.units.map(({ tag }) => tag);
  }

  unit(tag: string) {
    const unit = present(
      this.state.units.find((each) => each.tag === tag),
      tag,
    );
    return { ...unit, at: formatSquare(unit.at), weapons: unit.weapons.map(weaponName) };
  }

  private get seat() {
    return present(this.seen.awaited[0], "someone to be awaited");
  }

  private form(id: string) {
    return present(
      perspectiveOf(this.match, this.seat).forms.find((each) => each.id === id),
      `the form ${id}`,
    );
  }
}
