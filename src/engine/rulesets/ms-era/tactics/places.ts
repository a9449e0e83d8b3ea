import { memoised } from "../../../basics/memo.js";
import { distance, isTouching, type Square } from "../../../board/square.js";
import type { Outlook } from "../../../core/tactics.js";
import { has } from "../data/design.js";
import { moveLength } from "../movement/routes.js";
import { isSheltered, isWading, STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { friendsOf } from "../unit.js";
import type { Matchup } from "./matchups.js";
import { dutyOf } from "./objectives.js";
import type { Situation } from "./situation.js";
import { blipWorth } from "./worth.js";

/** The share of its worth that a goal keeps for each Move that it lies away. */
const PATIENCE = 0.7;
/** How much a goal that is in reach for next turn counts, against one that is taken now. */
const NEXT_TURN: Readonly<Record<Outlook, number>> = { plain: 0.6, wary: 0.4 };
/** What is left of a blip's worth when a friend is nearer to it. */
const SPOKEN_FOR = 0.4;
/** Keeps a unit heading for the enemy or the last blips when it has nothing better to do. */
const LEAST_PULL = 0.3;
const COVER = 0.04;
const WADING = 0.08;
/** How much of the enemy's best reply a wary player expects. It has other things to do. */
const CAUTION = 0.6;
/** An enemy attacks its best target, but its second best still counts for this much. */
const SPARE_THREAT = 0.3;
/** What a second attack adds, given that the first may have done the job. */
export const SECOND_ATTACK = 0.8;

/** Something to head for, which is as good as reached from `reach` squares away. */
interface Goal {
  readonly squares: readonly Square[];
  readonly reach: number;
  readonly worth: number;
}

function goalsOf({ view }: Situation, unit: Unit, matchups: readonly Matchup[]): Goal[] {
  const friends = friendsOf(view, unit).filter(({ body }) => body !== "turret");
  const blips = view.blips.flatMap((blip): Goal[] => {
    const worth = blip.isFaceUp ? blipWorth(view, blip) : Math.max(LEAST_PULL, blipWorth(view, blip));
    const isSpokenFor = friends.some(({ at }) => distance(at, blip.at) < distance(unit.at, blip.at));
    return worth > 0 ? [{ squares: [blip.at], reach: Math.SQRT2, worth: worth * (isSpokenFor ? SPOKEN_FOR : 1) }] : [];
  });
  const fights = matchups.map(({ target, melee, shotAtRange }): Goal => {
    const attack = Math.max(melee, shotAtRange(STICK, true));
    return { squares: [target.at], reach: STICK, worth: Math.max(LEAST_PULL, (1 + SECOND_ATTACK) * attack) };
  });
  return [...blips, ...fights];
}

/** The best shot after one Move. The search stops at `most`, which the range alone allows. */
function closingShot({ vantages }: Situation, { attacker, shot }: Matchup, at: Square, most: number): number {
  const range = distance(attacker.at, at);
  let found = 0;
  for (const from of vantages(attacker)) {
    if (distance(from, at) < range) found = Math.max(found, shot(from, at));
    if (found >= most) break;
  }
  return found;
}

/** The most that the enemy could do in its turn to a unit on this square. */
function threatAt(situation: Situation, reply: Matchup, at: Square): number {
  const { attacker, melee } = reply;
  const range = distance(attacker.at, at);
  const standing = (1 + SECOND_ATTACK) * reply.shot(attacker.at, at);
  if (attacker.body === "turret") return standing;
  const stride = moveLength(attacker);
  const gap = range - Math.SQRT2;
  if (gap <= stride) return Math.max(standing, melee + Math.max(melee, reply.shotAtRange(1, false)));
  const most = reply.shotAtRange(range - stride, isSheltered(situation.view, at));
  const closing = most > standing ? closingShot(situation, reply, at, most) : 0;
  const canCharge = gap <= 2 * stride && !has(attacker, "Fortress");
  return Math.max(standing, closing, canCharge ? melee : 0);
}

/** Whether anybody plays against this seat again. */
function hasReply({ view, future }: Situation): boolean {
  return future > 0 || (view.own.seat + 1) % view.sides.length !== view.first;
}

/** What it is worth to end the turn on each square. `matchups` are the unit's own attacks. */
export function placeWorthOf(situation: Situation, unit: Unit, matchups: readonly Matchup[]): (at: Square) => number {
  const { view, mapCache, enemies, outlook, future, matchup } = situation;
  const stride = moveLength(unit);
  const goals = future > 0 ? goalsOf(situation, unit, matchups) : [];
  const pulls = goals.map((goal) => ({ ...goal, walk: mapCache.walk(unit, goal.squares) }));
  const duty = dutyOf(situation, unit);
  const isWary = outlook === "wary" && hasReply(situation);
  const replies = (isWary ? enemies : []).map((enemy) => ({
    reply: matchup(enemy, unit),
    elsewhere: Math.max(0, ...friendsOf(view, unit).map((each) => threatAt(situation, matchup(enemy, each), each.at))),
  }));

  return memoised((at: Square): number => {
    let pull = 0;
    for (const { worth, reach, walk } of pulls)
      pull = Math.max(pull, worth * PATIENCE ** (Math.max(0, walk(at) - reach) / stride));
    let threat = 0;
    for (const { reply, elsewhere } of replies) {
      const here = threatAt(situation, reply, at);
      threat += Math.max(here, elsewhere) + SPARE_THREAT * Math.min(here, elsewhere);
    }
    const isExposed = enemies.some((enemy) => isTouching(enemy.at, at));
    const shelter = isSheltered(view, at) && !isExposed ? COVER : 0;
    return (
      NEXT_TURN[outlook] * pull + duty(at) + shelter - (isWading(view, { ...unit, at }) ? WADING : 0) - CAUTION * threat
    );
  });
}
