import { ENEMY } from "../../../basics/seat.js";
import { distance } from "../../../board/square.js";
import { unitsOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { count } from "../../../text/words.js";
import { blipName, removeBlip } from "../blips.js";
import type { BlipKind } from "../data/blips.js";
import { STRONGHOLD } from "../data/missions.js";
import { MOBILE_ARMOUR } from "../data/roster.js";
import { centreSquare, rimOf } from "../movement/rim.js";
import type { Position, SeenBlip } from "../state.js";
import { hitsLeft } from "../unit.js";
import { clearOfRim, reachableFrom } from "./blip-areas.js";
import { areAllFlipped } from "./endings.js";
import type { Mission, Objective } from "./mission.js";
import { award } from "./news.js";
import { enemyDataOf, fieldEnemy, nextType } from "./recruiting.js";
import { rimPost, rimZone } from "./zones.js";

const CREDITS = { flip: 1, hit: 1 };
const CENTRAL_SHARE = 2 / 3;
/** ME-STRONG-3. */
const AMBUSHER_COSTS: Readonly<Partial<Record<BlipKind, number>>> = { Resistance: 2, "Minoffski Screen": 1, Intel: 1 };

function faceDown({ blips }: Position): SeenBlip[] {
  return blips.filter(({ isFaceUp }) => !isFaceUp);
}

function isCleared(position: Position): boolean {
  return areAllFlipped(position) && unitsOf(position, ENEMY).length === 0;
}

/** Turns the first other blips into Resources, until there are at least so many (ME-STRONG-1, ME-STRONG-7). */
function withResources(kinds: readonly BlipKind[], least: number): BlipKind[] {
  if (kinds.filter((kind) => kind === "Resources").length >= least) return [...kinds];
  const other = kinds.findIndex((kind) => kind !== "Resources");
  return withResources(kinds.with(other, "Resources"), least);
}

/** ME-STRONG-1 to ME-STRONG-8. */
export const stronghold: Mission = {
  data: STRONGHOLD,

  blipAreas({ map }, blips, margin) {
    const centre = centreSquare(map);
    // A blip that nobody can get to would lose the game.
    const reachable = reachableFrom(map, rimOf(map));
    const squares = clearOfRim(map, margin)
      .filter((at) => reachable.has(at))
      .sort((a, b) => distance(a, centre) - distance(b, centre));
    const central = Math.ceil(blips * CENTRAL_SHARE);
    return [
      { squares: squares.slice(0, Math.ceil(squares.length / 2)), blips: central },
      { squares, blips: blips - central },
    ];
  },

  blipKinds: (drawn, { mission, players }) =>
    withResources(drawn, Math.max(1, players * (mission.blips.resourcesPerPlayer ?? 0))),
  zone: (position, { seat }) => rimZone(position, [rimPost(position, seat)]),

  objectives(position, { seat }) {
    if (seat === ENEMY) return [];
    const enemies = unitsOf(position, ENEMY);
    const squares = faceDown(position).map(({ at }) => at);
    // Flipping while enemies are about only brings more of them.
    if (enemies.length === 0 && squares.length > 0) return [{ aim: "reach", name: "Blips", squares, worth: 1 }];
    return enemies
      .filter(({ prize }) => prize)
      .map((armour): Objective => ({ aim: "attack", tag: armour.tag, worth: CREDITS.hit * hitsLeft(armour) }));
  },

  status(view) {
    const { length } = faceDown(view);
    return length > 0 ? `${count(length, "blip")} left` : undefined;
  },

  onFlip(table, flipper, blip) {
    const { state } = table;
    if (blip.kind === "Resources" || blip.kind === "Resistance") removeBlip(state, blip.number);
    if (blip.kind === "Resources") {
      award(table, flipper.seat, CREDITS.flip, `${flipper.tag} finds a mobile armour at ${blipName(blip)}`);
      const type = enemyDataOf(state.scenario).mobileArmour ?? MOBILE_ARMOUR;
      const armour = fieldEnemy(state, type, blip.at);
      armour.prize = "mobile armour";
      return armour;
    }
    const wanted = AMBUSHER_COSTS[blip.kind];
    if (wanted === undefined) return undefined;
    const type = nextType(state, (cost) => cost === wanted);
    return fieldEnemy(state, type, blip.at);
  },

  onPrizeHit(table, armour, hits, { seat }) {
    if (seat !== undefined) award(table, seat, CREDITS.hit * hits, `${count(hits, "hit")} on ${fullName(armour)}`);
  },

  ending: (state, isTurnOver) =>
    isTurnOver && isCleared(state) ? "Every blip is flipped and every enemy destroyed." : undefined,
  whyFailed: (view) => (isCleared(view) ? undefined : "The stronghold still stands."),
};
