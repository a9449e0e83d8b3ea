import { present } from "../../basics/lists.js";
import { isBlocking } from "../../board/blocking.js";
import {
  type Aspect,
  amount,
  correctableScore,
  type Edit,
  oneOf,
  patch,
  position,
} from "../../skirmish/corrections/aspects.js";
import { battleCorrections, type Effort } from "../../skirmish/corrections/forms.js";
import { removeFromBoard } from "../../skirmish/effects.js";
import { unitTagged } from "../../skirmish/units.js";
import { endLock, loseWeapon } from "./combat/damage.js";
import { PARTS, type Part, ROUNDS_BETWEEN_BURNS, TORSO_HITS } from "./data/figures.js";
import { type Armament, weaponsAsBuilt } from "./forces/design.js";
import { ACTION_ORDER, type Activity, type GameTable, POSTURES, type State, type Unit, type View } from "./state.js";
import { endIfNoSuitsLeft } from "./turns.js";
import { newActivity, weaponOf } from "./unit.js";

const CONDITIONS = ["intact", "lost"] as const;

/** Changes a suit's square or posture, which ends any deadlock that it is in (GS-C13). */
function shift(unit: Unit, change: Partial<Unit>): Edit<GameTable> {
  return (table) => {
    endLock(table, unitTagged(table.state, unit.tag));
    patch(unit, change)(table);
  };
}

/** Takes `weapons` from a suit or gives them back as new, and sets the parts that it has lost. */
function refit(unit: Unit, weapons: readonly Armament[], isLost: boolean, lost = unit.lost): Edit<GameTable> {
  return (table) => {
    const suit = unitTagged(table.state, unit.tag);
    suit.lost = [...lost];
    for (const held of suit.weapons.filter(({ id }) => weapons.some((each) => each.id === id)))
      loseWeapon(table, suit, held);
    if (!isLost) suit.weapons.push(...weapons);
  };
}

/** GS-P1 to GS-P3. A lost cockpit is one whose hatch has gone. */
function partOf(view: View, unit: Unit, part: Part): Aspect<GameTable> {
  const weapons = weaponsAsBuilt(view.scenario, unit).filter(({ mount }) => mount === part);
  const others = unit.lost.filter((each) => each !== part);
  return oneOf(
    part === "cockpit" ? "cockpit hatch" : part,
    unit.lost.includes(part) ? "lost" : "intact",
    CONDITIONS,
    (condition) =>
      condition === "lost" ? refit(unit, weapons, true, [...others, part]) : refit(unit, weapons, false, others),
  );
}

function armamentOf(unit: Unit, built: Armament): Aspect<GameTable>[] {
  const { id, name, mount, energy } = built;
  if (unit.lost.some((part) => part === mount)) return [];
  const held = unit.weapons.find((weapon) => weapon.id === id);
  const condition = oneOf(name, held ? "intact" : "lost", CONDITIONS, (to) => refit(unit, [built], to === "lost"));
  if (held?.charges === undefined || energy === undefined) return [condition];
  const recharge =
    (charges: number): Edit<GameTable> =>
    ({ state }) =>
      Object.assign(weaponOf(unitTagged(state, unit.tag), id), { charges });
  return [condition, amount(`${name} energy`, held.charges, [0, energy], recharge)];
}

/** A suit that is given back an action forgets what it did with that action (GS-G5). */
function activityFrom({ activity }: Unit, step: Activity["step"]): Activity {
  if (step === "movement") return newActivity();
  return { ...activity, step, shot: step === "ranged" ? undefined : activity.shot };
}

function aspectsOf(view: View, unit: Unit): Aspect<GameTable>[] {
  const place = position(
    view,
    unit,
    (at) => !isBlocking(view.scenario.map, at),
    (at) => shift(unit, { at }),
  );
  if (unit.wreck) return [place];
  const next = oneOf("next action", unit.activity.step, ACTION_ORDER, (step) =>
    patch(unit, { activity: activityFrom(unit, step) }),
  );
  const latestBurn = view.round + ROUNDS_BETWEEN_BURNS;
  return [
    place,
    amount("torso hits", unit.torsoHits, [0, TORSO_HITS - 1], (torsoHits) => patch(unit, { torsoHits })),
    ...(unit.seat === view.turn.seat ? [next] : []),
    oneOf("posture", unit.posture, POSTURES, (posture) => shift(unit, { posture })),
    amount("round of next Thruster Burn", unit.burnsFrom, [1, latestBurn], (burnsFrom) => patch(unit, { burnsFrom })),
    ...PARTS.filter((part) => part !== "torso").map((part) => partOf(view, unit, part)),
    ...weaponsAsBuilt(view.scenario, unit).flatMap((weapon) => armamentOf(unit, weapon)),
  ];
}

function removeUnit(table: GameTable, tag: string): void {
  endLock(table, unitTagged(table.state, tag));
  removeFromBoard(table, tag);
}

/** A suit spends the earliest of the actions that it has left (GS-G5). */
function effortOf(view: View, unit: Unit): Effort<GameTable> {
  const later = ACTION_ORDER.slice(ACTION_ORDER.indexOf(unit.activity.step) + 1);
  return {
    left: unit.seat === view.turn.seat && !unit.wreck ? later.length : 0,
    spend: (cost) =>
      patch(unit, { activity: { ...unit.activity, step: present(later[cost - 1], "an action to spend") } }),
  };
}

export const corrections = battleCorrections<State, View>({
  aspects: aspectsOf,
  remove: removeUnit,
  effort: effortOf,
  score: (view, seat) => correctableScore("points", view, seat),

  carryOn: endIfNoSuitsLeft,
});
