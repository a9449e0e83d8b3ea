import { best } from "../../engine/basics/lists.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { Attacked, CombatEvent, Destroyed } from "../../engine/core/standard-events.js";
import { fullName, type Named } from "../../engine/text/piece-names.js";
import { count, percent } from "../../engine/text/words.js";
import { meanOf } from "./luck.js";

/** When something happened. `from` is the revision that its action began on, as a turn can run into the next round. */
interface Moment {
  readonly turn: number;
  readonly from: number;
}

export type Dated<Kind extends CombatEvent = CombatEvent> = Kind & Moment;
type DatedLoss = Dated<Destroyed>;

export interface TurningPoint extends Moment {
  /** Plain text, which may hold a player's own words. */
  readonly text: string;
}

/** A result that is likelier than this is no upset. */
const UPSET = 0.15;

export function firstLoss([loss]: readonly DatedLoss[]): TurningPoint | undefined {
  if (!loss) return undefined;
  const { turn, from, by, target, how } = loss;
  const cause = by && by.tag !== target.tag ? ` by ${fullName(by)}` : "";
  return { turn, from, text: `First loss: ${fullName(target)}, ${how}${cause}.` };
}

/** Returns the turn in which one side lost the most units, if it lost several. */
export function heaviestTurn(
  losses: readonly DatedLoss[],
  seatOf: (unit: Named) => Seat | undefined,
): TurningPoint | undefined {
  const toll = ({ turn, target }: DatedLoss): number =>
    losses.filter((other) => other.turn === turn && seatOf(other.target) === seatOf(target)).length;
  const loss = best(losses, toll);
  const seat = loss && seatOf(loss.target);
  if (!loss || seat === undefined || toll(loss) < 2) return undefined;
  return { turn: loss.turn, from: loss.from, text: `${sideName(seat)} loses ${toll(loss)} units in one turn.` };
}

/** The chance of doing at least that well or, for an attack that failed, at least that badly. */
function likelihood({ hits, odds }: Attacked): number {
  return meanOf(odds(), (other) => Number(hits > 0 ? other >= hits : other <= hits));
}

function resultOf({ by, target, hits }: Attacked): string {
  const attacker = by ? fullName(by) : "A trap";
  if (hits > 0) return `${attacker} rolls ${count(hits, "hit")} on ${fullName(target)}`;
  if (hits < 0) return `${fullName(target)} strikes back at ${attacker} for ${count(-hits, "hit")}`;
  return `${attacker} fails to harm ${fullName(target)}`;
}

export function greatestUpset(attacks: readonly Dated<Attacked>[]): TurningPoint | undefined {
  const upset = best(attacks, (attack) => -likelihood(attack));
  if (!upset || likelihood(upset) > UPSET) return undefined;
  return {
    turn: upset.turn,
    from: upset.from,
    text: `${resultOf(upset)}, against the odds (${percent(likelihood(upset))}).`,
  };
}
