import { sum } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { Match } from "../../engine/core/match.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { type CombatEvent, type Destroyed, isCombat } from "../../engine/core/standard-events.js";
import type { Named } from "../../engine/text/piece-names.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { RecordedAction } from "./history.js";

/** What each unit did and suffered in a battle, for its report and for service records. */

export interface UnitTally {
  readonly tag: string;
  readonly seat: Seat;
  readonly dealt: number;
  readonly taken: number;
  readonly kills: number;
  /** A unit that `left` is off the board without having been lost. */
  readonly fate: Destroyed["how"] | "survived" | "left";
}

/** Which side each unit is on. */
export class Allegiances {
  readonly seats: ReadonlyMap<string, Seat>;
  readonly #teams: readonly (readonly Seat[])[];

  constructor(match: Match) {
    const tags = match.ruleset.report.tags(match.state);
    this.seats = new Map([...tags].flatMap(([seat, own]) => own.map((tag) => [tag, seat] as const)));
    this.#teams = perspectiveOf(match, undefined).teams ?? [];
  }

  seatOf(unit: Named | undefined): Seat | undefined {
    return unit && this.seats.get(unit.tag);
  }

  isFriendlyFire({ by, target }: CombatEvent): boolean {
    const [one, other] = [this.seatOf(by), this.seatOf(target)];
    if (one === undefined || other === undefined) return false;
    return one === other || this.#teams.some((team) => team.includes(one) && team.includes(other));
  }
}

export function combatIn({ rules }: Ruleset, { gameEvents }: RecordedAction): CombatEvent[] {
  const events = gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
  return rules.standardEvents(events).filter(isCombat);
}

/** Returns the totals of every side's units, grouped by side. `match` is the battle as it ended. */
export function talliesOf(match: Match, combat: readonly CombatEvent[]): Promise<UnitTally[]> {
  const { rules } = match.ruleset;
  const sides = new Allegiances(match);
  const inPlay = rules.pieces(rules.view(match.state, undefined));
  const damageIn = (some: readonly CombatEvent[]): number =>
    sum(some.map((event) => (event.type === "damaged" ? event.amount : 0)));
  return mapInChunks([...sides.seats], ([tag, seat]) => {
    const done = combat.filter((event) => event.by?.tag === tag && !sides.isFriendlyFire(event));
    const suffered = combat.filter(({ target }) => target.tag === tag);
    const loss = suffered.find((event) => event.type === "destroyed");
    return {
      tag,
      seat,
      dealt: damageIn(done),
      taken: damageIn(suffered),
      kills: done.filter(({ type }) => type === "destroyed").length,
      fate: loss?.how ?? (inPlay.some((piece) => piece.tag === tag) ? "survived" : "left"),
    };
  });
}
