import { parseMap } from "../../../../src/engine/board/map.js";
import { formatSquare, parseSquare, square } from "../../../../src/engine/board/square.js";
import { fill } from "../../../../src/engine/filling.js";
import { offered } from "../../../../src/engine/form.js";
import { present, range } from "../../../../src/engine/lists.js";
import { loadMatch, type Match, saveMatch, saveScenario } from "../../../../src/engine/match.js";
import { publicNews } from "../../../../src/engine/news.js";
import type { StandingOrder } from "../../../../src/engine/orders.js";
import { perspectiveOf } from "../../../../src/engine/perspective.js";
import { referee } from "../../../../src/engine/referee.js";
import type { GameOptions } from "../../../../src/engine/ruleset.js";
import { parseForce } from "../../../../src/engine/rulesets/gunpla-skirmish/forces/notation.js";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { beginTurn } from "../../../../src/engine/rulesets/gunpla-skirmish/play/turns.js";
import type { State, Unit } from "../../../../src/engine/rulesets/gunpla-skirmish/state.js";
import { newUnit } from "../../../../src/engine/rulesets/gunpla-skirmish/unit.js";
import { takeTag } from "../../../../src/engine/setup/mustering.js";
import { plainLines } from "../../../support/report.js";

/** A game that is played as a player would play it: typed text, through a seat's forms, to the referee. */
class Battle {
  /** What everyone was told of the last input. */
  news: string[] = [];
  private script: number[] = [];

  constructor(
    public match: Match,
    private readonly orders: readonly StandingOrder[] = [],
  ) {}

  /** The faces of the next action, in the order that they are rolled. All must be used. */
  dice(...faces: number[]) {
    this.script.push(...faces);
    return this;
  }

  /** By whoever is awaited. */
  play(formId: string, ...values: string[]) {
    const { seat, form } = this.formFor(formId);
    const filled = fill(form, { values, typed: true });
    if (!filled.done) throw new Error(`${form.label} still asks: ${filled.field.prompt}`);
    const { match, happenings } = referee(this.match, seat, filled.result, {
      dice: ({ key, count }) => range(1, count).map(() => present(this.script.shift(), `a die for "${key}"`)),
      orders: this.orders,
    });
    if (!match.pause && this.script.length > 0) throw new Error(`Never rolled: ${this.script}`);
    this.match = loadMatch(gunplaSkirmish, saveScenario(match), saveMatch(match));
    this.news = plainLines(publicNews(gunplaSkirmish, happenings));
    return this;
  }

  /** Ends this turn and the opponent's. */
  nextRound() {
    return this.play("end").play("end");
  }

  /** What the panel offers next, once these values are in. */
  options(formId: string, ...values: string[]) {
    const filled = fill(this.formFor(formId).form, { values, typed: false });
    return filled.done ? [] : offered(filled.field);
  }

  choices(formId: string, ...values: string[]) {
    return this.options(formId, ...values).map(({ value }) => value);
  }

  get state() {
    return this.match.state as State; // The match was made by this ruleset.
  }

  get seen() {
    return perspectiveOf(this.match, undefined);
  }

  get report() {
    return this.news.join("\n");
  }

  get tags() {
    return this.state.units.map(({ tag }) => tag);
  }

  unit(tag: string) {
    const unit = this.find(tag);
    return { ...unit, at: formatSquare(unit.at), weapons: unit.weapons.map(({ id }) => id) };
  }

  /** Sets up damage that the test is not about. */
  given(tag: string, change: Partial<Unit>) {
    Object.assign(this.find(tag), change);
    return this;
  }

  formFor(id: string) {
    const seat = present(this.seen.awaited[0], "someone to be awaited");
    const form = perspectiveOf(this.match, seat).forms.find((each) => each.id === id);
    return { seat, form: present(form, `the form "${id}"`) };
  }

  private find(tag: string) {
    return present(
      this.state.units.find((unit) => unit.tag === tag),
      tag,
    );
  }
}

interface Layout {
  /** Squares with a building, on open ground from A1 to P16. */
  readonly buildings?: readonly string[];
  /** Both sides' settings, by topic. */
  readonly orders?: Readonly<Record<string, string>>;
}

/** The start of Red's first turn, from "Gelgoog (Ace) at C3; GiNN at D3". Red's tags are odd, and Blue's even. */
export function skirmish(red: string, blue: string, { buildings = [], orders = {} }: Layout = {}) {
  const state = gunplaSkirmish.setUp.create({});
  const symbol = (column: number, row: number) => (buildings.includes(formatSquare(square(column, row))) ? "#" : ".");
  const rows = range(0, 15).map((row) =>
    range(0, 15)
      .map((column) => symbol(column, row))
      .join(""),
  );
  state.scenario.map = parseMap("Proving Ground", rows.join("\n"));
  for (const side of state.sides) side.stage = "deployed";
  for (const [seat, force] of [red, blue].entries()) {
    for (const [text = "", place = ""] of force.split("; ").map((suit) => suit.split(" at "))) {
      const design = present(parseForce(text, state.scenario)[0], "a suit");
      const tag = takeTag(state.sides, seat, design.suit.callSign ?? design.suit.name);
      state.units.push(
        newUnit(design, state.scenario.armoury, { tag, seat, at: present(parseSquare(place), "a square") }),
      );
    }
  }
  beginTurn(state, 0);
  const standing = [0, 1].flatMap((seat) =>
    Object.entries(orders).map(([topic, setting]) => ({ seat, topic, setting })),
  );
  return new Battle({ ruleset: gunplaSkirmish, state, counter: 0 }, standing);
}

/** A game before any force is chosen. */
export function newGame(options: GameOptions = {}) {
  return new Battle({ ruleset: gunplaSkirmish, state: gunplaSkirmish.setUp.create(options), counter: 0 });
}
