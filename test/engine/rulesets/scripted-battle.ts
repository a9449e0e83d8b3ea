import { present } from "../../../src/engine/basics/lists.js";
import type { RollRequest } from "../../../src/engine/core/dice.js";
import type { GameEvent, Match } from "../../../src/engine/core/match.js";
import { narratePublic } from "../../../src/engine/core/narration.js";
import { perspectiveOf } from "../../../src/engine/core/perspective.js";
import { applyPlay } from "../../../src/engine/core/play.js";
import type { StandingOrder } from "../../../src/engine/core/standing-orders.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { offered } from "../../../src/engine/forms/form.js";
import { loadMatch, saveMatch, saveScenario } from "../../../src/engine/saves/saved-match.js";
import type { Line } from "../../../src/engine/text/lines.js";
import type { Named } from "../../../src/engine/text/piece-names.js";
import { plainLines } from "../../support/report.js";

export const SIDES = ["red", "blue", "green", "gold", "violet", "white", "enemy"] as const;
export type Side = (typeof SIDES)[number];

export function seatOf(side: Side) {
  return SIDES.indexOf(side);
}

/** Lines as a player would read them, with the deciding dice in brackets. */
export function wordsOf(lines: readonly Line[]) {
  return plainLines(lines).join("\n");
}

/** Hands out these rolls in order, and throws if one is missing or is not the size of the pool. */
export function scriptedDice(rolls: number[][]) {
  return (key: string, count: number) => {
    const faces = rolls.shift();
    if (faces?.length !== count) throw new Error(`"${key}" rolls ${count} dice, but the script has [${faces ?? ""}]`);
    return faces;
  };
}

/** Hands out these faces in order, and throws if they run out. */
export function scriptedFaces(faces: number[]) {
  return (key: string, count: number) => {
    if (faces.length < count) throw new Error(`No die is scripted for "${key}"`);
    return faces.splice(0, count);
  };
}

/**
 * A game that is played as a player would play it: typed text, through a seat's forms, to the engine. It is saved and
 * restored after every input. `Scripted` is a whole roll, or a face in a game that rolls its dice one by one.
 */
export abstract class ScriptedBattle<State extends { readonly units: readonly Named[] }, Scripted> {
  protected readonly script: Scripted[] = [];
  protected gameEvents: readonly GameEvent[] = [];
  protected requests: RollRequest[] = [];
  /** Whether `options` passes over a field that the panel would fill by itself. */
  protected readonly skipsSettledFields: boolean = false;
  private actor?: Side;

  constructor(
    public match: Match,
    public orders: readonly StandingOrder[] = [],
  ) {}

  protected abstract roll(request: RollRequest): number[];

  /** The dice of the next action, in order. All must be used. */
  nextDice(...dice: Scripted[]) {
    this.script.push(...dice);
    return this;
  }

  /** Makes the next input this side's. Otherwise it is from whoever is awaited. */
  as(side: Side) {
    this.actor = side;
    return this;
  }

  order(side: Side, topic: string, setting: string) {
    this.orders = [...this.orders, { seat: seatOf(side), topic, setting }];
    return this;
  }

  /** Sets up something that the test is not about. */
  given(tag: string, change: Partial<State["units"][number]>) {
    Object.assign(this.onBoard(tag), change);
    return this;
  }

  play(formId: string, ...values: string[]) {
    const { seat, play } = this.filled(formId, values);
    this.requests = [];
    const dice = (request: RollRequest) => {
      this.requests.push(request);
      return this.roll(request);
    };
    const { match, gameEvents, lapsed } = applyPlay(this.match, seat, play, { dice, orders: this.orders });
    if (!match.pause && this.script.length > 0) throw new Error(`Never rolled: ${JSON.stringify(this.script)}`);
    this.match = loadMatch(match.ruleset, saveScenario(match), saveMatch(match));
    this.gameEvents = gameEvents;
    this.orders = this.orders.filter((order) => !lapsed.includes(order));
    return this;
  }

  /** What the panel offers for a form's next field, once these values are in. */
  options(formId: string, ...values: string[]) {
    const stopAt = this.skipsSettledFields ? undefined : () => true;
    const filled = fill(this.formFor(formId).form, { values, typed: false }, stopAt);
    return filled.done ? [] : offered(filled.field);
  }

  /** The value of each option. */
  choices(formId: string, ...values: string[]) {
    return this.options(formId, ...values).map(({ value }) => value);
  }

  /** What the player would be asked to confirm. */
  caution(formId: string, ...values: string[]) {
    const { form, play } = this.filled(formId, values);
    return form.caution?.(play);
  }

  formFor(id: string) {
    const side = this.actor ?? present(this.awaited[0], "someone to be awaited");
    this.actor = undefined;
    const form = perspectiveOf(this.match, seatOf(side)).forms.find((each) => each.id === id);
    if (!form) throw new Error(`${side} is not offered "${id}"`);
    return { seat: seatOf(side), form };
  }

  get state() {
    return this.match.state as unknown as State; // Each ruleset's Battle is given only that ruleset's matches.
  }

  /** A spectator's perspective. */
  get perspective() {
    return perspectiveOf(this.match, undefined);
  }

  get awaited() {
    return this.perspective.awaited.map((seat) => SIDES[seat]);
  }

  get tags() {
    return this.state.units.map(({ tag }) => tag);
  }

  /** What everyone was told of the last input. */
  get news() {
    return plainLines(narratePublic(this.match.ruleset, this.gameEvents));
  }

  get report() {
    return this.news.join("\n");
  }

  protected onBoard(tag: string): State["units"][number] {
    return present(this.state.units[this.tags.indexOf(tag)], tag);
  }

  private filled(formId: string, values: string[]) {
    const { seat, form } = this.formFor(formId);
    const filled = fill(form, { values, typed: true });
    if (!filled.done) throw new Error(`${form.label} still asks: ${filled.field.prompt}`);
    return { seat, form, play: filled.result };
  }
}
