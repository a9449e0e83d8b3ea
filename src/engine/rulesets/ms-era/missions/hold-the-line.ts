import { best, present, range, remove, sum } from "../../../basics/lists.js";
import { ENEMY } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { shuffle } from "../../../core/table.js";
import { totalScore } from "../../../skirmish/score.js";
import { edgeRows } from "../../../skirmish/set-up/edges.js";
import { unitsOf } from "../../../skirmish/units.js";
import { text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, listOf } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { HOLD_THE_LINE } from "../data/missions.js";
import { isFreeFor } from "../movement/terrain.js";
import type { GameTable, State, View } from "../state.js";
import { clearOfEnds, halved } from "./blip-areas.js";
import type { Mission } from "./mission.js";
import { announceNews, award } from "./news.js";
import { enemyDataOf, enemyOf, fieldEnemy, nextType } from "./recruiting.js";
import { BOTTOM, bottomRow, endZone, TOP } from "./zones.js";

const PENALTY = 1;
const LINE = "Line";

/** Hands out whole points, each to the wave that is furthest below its share (ME-HOLD-2, ME-HOLD-8). */
function waveBudgets({ scenario }: State): number[] {
  const waves = enemyDataOf(scenario).waves.map((share) => ({ share, points: 0 }));
  for (const _ of range(1, 2 * scenario.points * scenario.players)) {
    const neediest = best(waves, ({ share, points }) => share / (points + 0.5));
    present(neediest, "a wave").points++;
  }
  return waves.map(({ points }) => points);
}

function recruitWave(state: State, points: number): Design[] {
  if (points === 0) return [];
  const type = nextType(state, (cost) => cost <= points);
  return [type, ...recruitWave(state, points - type.cost)];
}

/** ME-HOLD-3, ME-HOLD-6. */
function sendWave(table: GameTable): void {
  const { state } = table;
  const { waves } = enemyOf(state);
  const [wave] = shuffle(table, "wave", waves);
  if (!wave) return;
  remove(waves, wave);
  const gates = shuffle(table, "wave squares", edgeRows(state.scenario.map, TOP, 1));
  const arrivals = wave.map((type) => {
    const gate = gates.find((at) => isFreeFor(state, type, at)) ?? present(gates[0], "an edge");
    const unit = fieldEnemy(state, type, gate);
    return `${fullName(unit)} at ${formatSquare(unit.at)}`;
  });
  const number = enemyDataOf(state.scenario).waves.length - waves.length;
  announceNews(
    table,
    text(arrivals.length > 0 ? `Wave ${number} arrives: ${listOf(arrivals)}.` : `Wave ${number} is empty.`),
  );
}

/** More than half of what the waves are worth (ME-HOLD-10). */
function pointsToHold({ scenario }: View): number {
  return scenario.points * scenario.players + 1;
}

/** Every kill is paid at the enemy's cost (ME-CRED-1). */
function pointsDestroyed(view: View): number {
  return sum(view.sides.map((_, seat) => totalScore(view, seat, "kill")));
}

/** ME-HOLD-1 to ME-HOLD-10. */
export const holdTheLine: Mission = {
  data: HOLD_THE_LINE,
  blipAreas: ({ map }, blips, margin) => halved(map, clearOfEnds(map, margin), blips, "bottom"),
  blipKinds: (drawn) => drawn.map((kind) => (kind === "Resources" ? "Weapons Cache" : kind)),
  zone: (position, { seat }) => endZone(position, seat, BOTTOM),

  open(state) {
    enemyOf(state).waves = waveBudgets(state).map((points) => recruitWave(state, points));
  },

  objectives(position, { seat }) {
    if (seat === ENEMY) return [{ aim: "leave", name: LINE, squares: bottomRow(position).squares, worth: PENALTY }];
    return unitsOf(position, ENEMY).map(({ tag }) => ({ aim: "attack", tag, worth: PENALTY }));
  },

  areas: (position) => [{ label: LINE, purpose: `−${PENALTY} credit for each enemy past it`, ...bottomRow(position) }],

  status(view) {
    const { length } = enemyOf(view).waves;
    const toDestroy = pointsToHold(view) - pointsDestroyed(view);
    return dotted(length > 0 && count(length, "wave"), toDestroy > 0 && `${count(toDestroy, "pt")} to destroy`);
  },

  afterRound: sendWave,

  /** ME-HOLD-5, ME-HOLD-7. */
  onExit(table, unit) {
    const { sides } = table.state;
    const least = Math.min(...sides.map(({ damageTaken }) => damageTaken));
    for (const [seat, { damageTaken }] of sides.entries()) {
      if (damageTaken === least) award(table, seat, -PENALTY, `${fullName(unit)} gets through`);
    }
  },

  ending(state) {
    const isOver = unitsOf(state, ENEMY).length === 0 && enemyOf(state).waves.flat().length === 0;
    return isOver ? "Every wave is destroyed or gone." : undefined;
  },

  /** ME-HOLD-10. */
  whyFailed(view) {
    const [destroyed, needed] = [pointsDestroyed(view), pointsToHold(view)];
    if (destroyed >= needed) return undefined;
    return `The line was not held: you destroyed ${count(destroyed, "point")} of enemies, and it takes ${needed}.`;
  },
};
