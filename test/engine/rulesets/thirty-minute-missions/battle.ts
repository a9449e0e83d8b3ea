import { formatSquare, parseSquare } from "../../../../src/engine/board/square.js";
import { fill } from "../../../../src/engine/filling.js";
import { offered } from "../../../../src/engine/form.js";
import { present } from "../../../../src/engine/lists.js";
import type { Match } from "../../../../src/engine/match.js";
import { publicNews } from "../../../../src/engine/news.js";
import type { StandingOrder } from "../../../../src/engine/orders.js";
import { perspectiveOf } from "../../../../src/engine/perspective.js";
import { referee } from "../../../../src/engine/referee.js";
import type { Line } from "../../../../src/engine/report.js";
import type { GameOptions } from "../../../../src/engine/ruleset.js";
import { parseForce } from "../../../../src/engine/rulesets/thirty-minute-missions/forces/notation.js";
import { thirtyMinuteMissions as ruleset } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import { newTurn } from "../../../../src/engine/rulesets/thirty-minute-missions/play/turns.js";
import type { State, Unit } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import { newUnit } from "../../../../src/engine/rulesets/thirty-minute-missions/unit.js";
import { takeTag } from "../../../../src/engine/setup/mustering.js";

export function wordsOf(lines: readonly Line[]) {
  return lines.flatMap((line) => (line.kind === "dice" ? [] : [line.text])).join("\n");
}

/** A game that is played as a player would play it: typed text, through a seat's forms, to the referee. */
export class Battle {
  news = "";
  /** The number of sides of each die that the last input rolled. */
  rolled: number[] = [];
  private script: number[] = [];
  private orders: StandingOrder[] = [];

  constructor(public match: Match) {}

  /** The faces for the next input, in order. All must be used. */
  dice(...faces: number[]) {
    this.script = faces;
    return this;
  }

  /** Red's standing order. */
  order(topic: string, setting: string) {
    this.orders.push({ seat: 0, topic, setting });
    return this;
  }

  play(id: string, ...values: string[]) {
    const { seat, play } = this.filled(id, values);
    this.rolled = [];
    const dice = ({ key, count, sides }: { key: string; count: number; sides: number }) => {
      if (this.script.length < count) throw new Error(`No die is scripted for "${key}"`);
      this.rolled.push(sides);
      return this.script.splice(0, count);
    };
    const { match, happenings } = referee(this.match, seat, play, { dice, orders: this.orders });
    if (this.script.length > 0) throw new Error(`Never rolled: ${this.script}`);
    this.match = match;
    this.news = wordsOf(publicNews(ruleset, happenings));
    return this;
  }

  /** The next side rolls 1 AP and 4 SP for each unit. */
  endTurn() {
    const next = this.state.units.filter(({ seat, kind }) => seat !== this.state.turn.seat && kind !== "roy roy");
    return this.dice(1, ...next.map(() => 4)).play("end");
  }

  options(id: string, ...values: string[]) {
    const filled = fill(this.formFor(id).form, { values, typed: false }, () => true);
    return filled.done ? [] : offered(filled.field);
  }

  caution(id: string, ...values: string[]) {
    const { form, play } = this.filled(id, values);
    return form.caution?.(play);
  }

  get state() {
    return this.match.state as State; // The match was made by this ruleset.
  }

  get seen() {
    return perspectiveOf(this.match, undefined);
  }

  get tags() {
    return this.state.units.map(({ tag }) => tag);
  }

  unit(tag: string) {
    const unit = this.onBoard(tag);
    return { ...unit, at: formatSquare(unit.at) };
  }

  /** Arranges a position that would take many turns to reach. */
  with(tag: string, change: Partial<Unit>) {
    Object.assign(this.onBoard(tag), change);
    return this;
  }

  injured(tag: string, injuries: Partial<Unit["injuries"]>) {
    Object.assign(this.onBoard(tag).injuries, injuries);
    return this;
  }

  private onBoard(tag: string) {
    return present(this.state.units[this.tags.indexOf(tag)], tag);
  }

  private formFor(id: string) {
    const seat = present(this.seen.awaited[0], "someone to be awaited");
    const form = perspectiveOf(this.match, seat).forms.find((each) => each.id === id);
    return { seat, form: present(form, `the form ${id}`) };
  }

  private filled(id: string, values: string[]) {
    const { seat, form } = this.formFor(id);
    const filled = fill(form, { values, typed: true });
    if (!filled.done) throw new Error(`${form.label} still asks: ${filled.field.prompt}`);
    return { seat, form, play: filled.result };
  }
}

export function newGame(options: GameOptions = {}) {
  return new Battle({ ruleset, state: ruleset.setUp.create(options), counter: 0 });
}

/** Red's first turn on an open board, with 4 SP each. Units are written "Breacher at C3", and "/" separates them. */
export function skirmish(red: string, blue: string, { ap = 0, wall = false, ...options }: Arrangement = {}) {
  const battle = newGame(options);
  const { state } = battle;
  const { map } = state.scenario;
  map.symbols = map.symbols.map((_, row) => (wall && row === 2 ? "#" : ".").padEnd(map.columns, "."));
  for (const side of state.sides) side.stage = "deployed";
  for (const [seat, force] of [red, blue].entries()) {
    for (const entry of force.split(" / ")) {
      const [draft = "", place = ""] = entry.split(" at ");
      const design = present(parseForce(draft, state.scenario)[0], "a mecha");
      const tag = takeTag(state.sides, seat, design.name);
      const unit = newUnit(design, { kind: "mecha", tag, seat, at: present(parseSquare(place), "a square") });
      state.units.push({ ...unit, sp: seat === 0 ? 4 : 0 });
    }
  }
  state.turn = newTurn(1, 0, ap);
  return battle;
}

interface Arrangement extends GameOptions {
  readonly ap?: number;
  /** A building on A3. */
  readonly wall?: boolean;
}
