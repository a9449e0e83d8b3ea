import { sum } from "../../engine/basics/lists.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Attacked } from "../../engine/core/standard-events.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { positionReader } from "../storage/past.js";
import { keptActions, type RecordedAction } from "./history.js";
import { decisiveLead } from "./lead.js";
import { type Involvement, type Luck, luckOf } from "./luck.js";
import { Allegiances, combatIn, talliesOf, type UnitTally } from "./tallies.js";
import { type Dated, firstLoss, greatestUpset, heaviestTurn, type TurningPoint } from "./turning-points.js";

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

/** An attack's odds are worked out here, once, so that the work is done in chunks. */
function datedCombatIn(ruleset: Ruleset, recordedAction: RecordedAction): Dated[] {
  const { turn, from } = recordedAction;
  return combatIn(ruleset, recordedAction).map((event) => {
    if (event.type !== "attacked") return { ...event, turn, from };
    const odds = event.odds();
    return { ...event, odds: () => odds, turn, from };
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
  const { ruleset } = game.match;
  const kept = keptActions(history);
  const combat = (await mapInChunks(kept, (recordedAction) => datedCombatIn(ruleset, recordedAction))).flat();
  if (combat.length === 0) return undefined;

  const sides = new Allegiances(game.match);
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
  const tallies = await talliesOf(game.match, combat);
  return {
    turningPoints,
    luck: luckBySide(attacks, sides),
    damageIn: ruleset.report.damageIn,
    uncredited: sum(tallies.map(({ taken, dealt }) => taken - dealt)),
    tallies,
  };
}
