import { sum } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { type Attacked, type CombatEvent, type Destroyed, isCombat } from "../../engine/core/standard-events.js";
import type { Named } from "../../engine/text/piece-names.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { positionReader } from "../storage/past.js";
import { keptActions, type RecordedAction } from "./history.js";
import { decisiveLead } from "./lead.js";
import { type Involvement, type Luck, luckOf } from "./luck.js";
import { type Dated, firstLoss, greatestUpset, heaviestTurn, type TurningPoint } from "./turning-points.js";

export interface UnitTally {
  readonly tag: string;
  readonly seat: Seat;
  readonly dealt: number;
  readonly taken: number;
  readonly kills: number;
  /** A unit that `left` is off the board without having been lost. */
  readonly fate: Destroyed["how"] | "survived" | "left";
}

export interface BattleReport {
  readonly turningPoints: readonly (TurningPoint & { readonly round: number })[];
  /** The luck of each side that attacked or was attacked. */
  readonly luck: readonly Luck[];
  readonly damageIn: string;
  /** Damage that was taken but that no enemy unit dealt, as from a trap or a friend. */
  readonly uncredited: number;
  /** Each unit's totals, grouped by side. */
  readonly tallies: readonly UnitTally[];
}

/** Which side each unit is on. */
class Allegiances {
  readonly seats: ReadonlyMap<string, Seat>;
  readonly #teams: readonly (readonly Seat[])[];

  constructor(tags: ReadonlyMap<Seat, readonly string[]>, teams: readonly (readonly Seat[])[]) {
    this.seats = new Map([...tags].flatMap(([seat, own]) => own.map((tag) => [tag, seat] as const)));
    this.#teams = teams;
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

/** An attack's odds are worked out here, once, so that the work is done in chunks. */
function combatIn({ rules }: Ruleset, { turn, from, gameEvents }: RecordedAction): Dated[] {
  const events = gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
  return rules
    .standardEvents(events)
    .filter(isCombat)
    .map((event) => {
      if (event.type !== "attacked") return { ...event, turn, from };
      const odds = event.odds();
      return { ...event, odds: () => odds, turn, from };
    });
}

function talliesOf(combat: readonly CombatEvent[], sides: Allegiances, inPlay: readonly Named[]): Promise<UnitTally[]> {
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

function luckBySide(attacks: readonly Attacked[], sides: Allegiances): Luck[] {
  return [...new Set(sides.seats.values())].flatMap((seat) => {
    const involvements = attacks.flatMap((attack): Involvement[] => {
      if (sides.seatOf(attack.by) === seat) return [{ attack, sign: 1 }];
      return sides.seatOf(attack.target) === seat ? [{ attack, sign: -1 }] : [];
    });
    return involvements.length > 0 ? [luckOf(seat, involvements)] : [];
  });
}

/** Returns the report of a game that has ended, or undefined if nobody attacked. Undone actions do not count. */
export async function battleReportOf(
  app: AppContext,
  game: Game,
  history: readonly RecordedAction[],
): Promise<BattleReport | undefined> {
  const { ruleset, state } = game.match;
  const kept = keptActions(history);
  const combat = (await mapInChunks(kept, (recordedAction) => combatIn(ruleset, recordedAction))).flat();
  if (combat.length === 0) return undefined;

  const { view, teams = [] } = perspectiveOf(game.match, undefined);
  const sides = new Allegiances(ruleset.report.tags(state), teams);
  const attacks = combat.filter((event) => event.type === "attacked").filter((event) => !sides.isFriendlyFire(event));
  const losses = combat.filter((event) => event.type === "destroyed");
  const matchAt = positionReader(app.db, game);
  const points = [
    greatestUpset(attacks),
    firstLoss(losses),
    heaviestTurn(losses, (unit) => sides.seatOf(unit)),
    await decisiveLead(game, kept, matchAt),
  ];
  const turningPoints: (TurningPoint & { round: number })[] = [];
  for (const point of points
    .filter((each) => each !== undefined)
    .toSorted((a, b) => a.turn - b.turn || a.from - b.from))
    turningPoints.push({ ...point, round: ruleset.report.round((await matchAt(point.from)).state) });
  const tallies = await talliesOf(combat, sides, ruleset.rules.pieces(view));
  return {
    turningPoints,
    luck: luckBySide(attacks, sides),
    damageIn: ruleset.report.damageIn,
    uncredited: sum(tallies.map(({ taken, dealt }) => taken - dealt)),
    tallies,
  };
}
