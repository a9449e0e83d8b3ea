import { best, mapped, present, sortedBy } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { formatSquare, neighbours, type Square } from "../../../board/square.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { sideOf } from "../../../skirmish/battle.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { placedAt, unitsOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { percent } from "../../../text/words.js";
import { chanceToDestroy, chanceToHit, expectedNetHits } from "../attack/odds.js";
import { likelyMelee, shotAt, whyNotMelee, whyNotShoot } from "../attack/targets.js";
import { AMBUSH } from "../data/orders.js";
import { cardHeldBack, opponentsWithCards, PASS, playCard } from "../hand.js";
import { objectivesOf } from "../missions/all.js";
import { canSee, isFreeFor, isSheltered, isWading } from "../movement/terrain.js";
import { arrived } from "../movement/travel.js";
import type { Blip, GameTable, State, Unit } from "../state.js";
import { copiesOn, teamUnitsOf } from "../unit.js";
import { resolveMelee, resolveShot } from "./attacks.js";

/** The chance to hit that each Ambush order needs. */
const ODDS_WANTED: Readonly<Record<string, number>> = { always: 0, even: 0.5, likely: 0.75 };

/** What an Arsenal is worth in hits. A kill by a shot uses the card up, and one in melee does not (ME-EQ-9). */
const ARSENAL_WORTH = 0.25;
const TIE_BREAK = 1e-6;

interface Ambush {
  readonly unit: Unit;
  readonly style: "shot" | "melee";
  readonly at: Square;
}

interface RatedAmbush extends Ambush {
  readonly chance: number;
  /** The expected hits, less the counter-hits that it risks. */
  readonly worth: number;
}

function ambushName({ unit, style }: Ambush): string {
  return `${unit.tag} ${style}`;
}

/** Every way to ambush the flipper (ME-EQ-12). It depends on public facts alone. */
function possibleAmbushes(state: State, seat: Seat, flipper: Unit): Ambush[] {
  const watchers = teamUnitsOf(state, flipper.seat);
  const unseen = unitsOf(state, seat).filter(
    (unit) =>
      unit.body !== "turret" &&
      unit.prize !== "shuttle" &&
      !watchers.some((watcher) => canSee(state, watcher.at, unit.at)),
  );
  const ambushes: Ambush[] = [];
  for (const unit of unseen) {
    for (const at of neighbours(state.scenario.map, flipper.at).filter((each) => isFreeFor(state, unit, each))) {
      const placed = placedAt(unit, at);
      if (!whyNotShoot(state, placed, flipper, true)) ambushes.push({ unit, style: "shot", at });
      if (!whyNotMelee(state, placed, flipper, true)) ambushes.push({ unit, style: "melee", at });
    }
  }
  return ambushes;
}

function rated(state: State, { unit, style, at }: Ambush, flipper: Unit): RatedAmbush {
  const placed = placedAt(unit, at);
  const contest =
    style === "shot" ? shotAt(state, placed, flipper, { isAmbush: true }) : likelyMelee(state, placed, flipper, true);
  const onKill = style === "shot" ? -ARSENAL_WORTH * copiesOn(unit, "Arsenal") : captureWorth(state, unit, flipper);
  const worth = expectedNetHits(contest) + chanceToDestroy(contest) * onKill + groundWorth(state, placed);
  return { unit, style, at, chance: chanceToHit(contest), worth };
}

/** What the mission pays for taking the flipper in melee, beyond what destroying it would gain (ME-STOLEN-3). */
function captureWorth(state: State, unit: Unit, flipper: Unit): number {
  const quarries = objectivesOf(state, unit).filter((objective) => "tag" in objective && objective.tag === flipper.tag);
  const worthOf = (aim: string): number => quarries.find((quarry) => quarry.aim === aim)?.worth ?? 0;
  return Math.max(0, worthOf("capture") - worthOf("attack"));
}

/** Breaks ties between squares with the same odds. Water would cost a Move and a melee die afterwards. */
function groundWorth(state: State, placed: Unit): number {
  if (isWading(state, placed)) return -TIE_BREAK;
  return isSheltered(state, placed.at) ? TIE_BREAK : 0;
}

/** ME-CARD-7. */
export function offerAmbush(table: GameTable, flipper: Unit, blip: Blip): void {
  for (const seat of opponentsWithCards(table.state, flipper.seat)) {
    const possible = possibleAmbushes(table.state, seat, flipper);
    const isHeld = sideOf(table.state, seat).hand.includes("Ambush");
    const playable = isHeld ? mapped(possible, (ambush) => rated(table.state, ambush, flipper)) : [];
    const bestFirst = sortedBy(playable, ({ worth }) => -worth);
    const answer = possible.length > 0 ? askForAmbush(table, seat, flipper, possible, bestFirst) : PASS.value;
    const squares = bestFirst.filter((ambush) => ambushName(ambush) === answer);
    if (squares.length > 0) {
      springAmbush(table, flipper, squares);
      return;
    }
    if (isHeld) table.tell(seat, cardHeldBack({ card: "Ambush", enemy: flipper, blip: blip.number }));
  }
}

/** The stolen unit ambushes only under the order "always", as it would end up beside its hunters (ME-ASYNC-4). */
function meetsOrder({ unit, chance }: RatedAmbush, setting: string): boolean {
  if (unit.prize) return setting === "always";
  return chance >= (ODDS_WANTED[setting] ?? Number.POSITIVE_INFINITY);
}

/** `bestFirst` is empty unless the seat holds the card. */
function askForAmbush(
  table: GameTable,
  seat: Seat,
  flipper: Unit,
  possible: readonly Ambush[],
  bestFirst: readonly RatedAmbush[],
): string {
  const playable = bestFirst.filter(
    (ambush) => ambush === bestFirst.find(({ unit, style }) => unit === ambush.unit && style === ambush.style),
  );
  const decision =
    playable.length > 0
      ? "Spring your Ambush? That uses the card up."
      : "You hold no Ambush, but your opponent can't tell.";
  return table.ask({
    seat,
    topic: AMBUSH,
    subject: flipper.tag,
    prompt: `${fullName(flipper)} has flipped a blip. ${decision}`,
    choices: [
      ...playable.map((ambush) => ({
        value: ambushName(ambush),
        label: `${fullName(ambush.unit)} ${ambush.style === "shot" ? "shoots" : "attacks in melee"}`,
        note: `${percent(ambush.chance)} to hit`,
      })),
      PASS,
    ],
    explained: PASS.value,
    byOrders(settingFor) {
      const ordered = playable.find((ambush) => meetsOrder(ambush, settingFor(ambush.unit.tag)));
      if (ordered) return ambushName(ordered);
      return possible.some(({ unit }) => settingFor(unit.tag) === ASK_ME) ? undefined : PASS.value;
    },
  });
}

function springAmbush(table: GameTable, flipper: Unit, squares: readonly RatedAmbush[]): void {
  const favourite = best(squares, ({ worth }) => worth);
  const { unit, style, at: bestSquare } = present(favourite, "a square for the ambush");
  playCard(table, unit.seat, "Ambush");
  const answer = table.ask({
    seat: unit.seat,
    topic: AMBUSH,
    subject: `square for ${unit.tag}`,
    prompt: `Where does ${unit.tag} appear?`,
    choices: squares.map(({ at, chance }) => ({
      value: formatSquare(at),
      label: formatSquare(at),
      note: `${percent(chance)} to hit`,
    })),
    explained: formatSquare(bestSquare),
    byOrders: (settingFor) =>
      settingFor(unit.tag) === ASK_ME && squares.length > 1 ? undefined : formatSquare(bestSquare),
  });
  const at = squares.find((each) => formatSquare(each.at) === answer)?.at ?? bestSquare;
  moveAlong(table, unit, [unit.at, at], () => arrived({ unit, at }));
  if (style === "shot") resolveShot(table, unit, flipper, { isAmbush: true });
  else resolveMelee(table, unit, flipper, "ambush");
}
