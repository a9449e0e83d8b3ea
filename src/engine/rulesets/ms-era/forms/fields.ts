import { groundAt } from "../../../board/map.js";
import { formatSquare, type Square } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import { chanceOf } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import {
  fullName,
  ownUnitField,
  squareField,
  type TargetRules,
  targetField,
  type UnitRules,
} from "../../../skirmish/pieces.js";
import { count, dotted, percent } from "../../../text/words.js";
import { spreadOf } from "../attack/odds.js";
import type { Contest } from "../attack/pools.js";
import { allTargets, isUnit, type Target } from "../combat/targets.js";
import type { Design } from "../forces/design.js";
import { canStandOn, isSheltered, unitAt } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { hitsLeft } from "../unit.js";
import { blipName, type Position, type SeatView, type SeenBlip } from "../view.js";

export function placeOf(unit: Unit): string {
  return unit.aboard === undefined ? formatSquare(unit.at) : `aboard ${unit.aboard}`;
}

export function healthOf(unit: Unit): string {
  return `${hitsLeft(unit)} of ${count(unit.defence, "hit")} left`;
}

export function whyNotAct(unit: Unit): string | undefined {
  if (unit.aboard !== undefined) return `${unit.tag} is aboard ${unit.aboard}, and can't act until it is unloaded.`;
  return unit.actionsLeft > 0 ? undefined : `${unit.tag} has no actions left this turn.`;
}

/** For everything but shooting (ME-CARD-11). */
export function whyNotWork(unit: Unit): string | undefined {
  return unit.body === "turret" ? "A Turret can only shoot." : whyNotAct(unit);
}

/** One of the player's own units. */
export function unitField(view: SeatView, rules: UnitRules<Unit>): Field<Unit> {
  return ownUnitField([...view.units, ...view.passengers], view.own.seat, rules, (unit) => ({
    note: dotted(
      unit.prize,
      placeOf(unit),
      view.turn.number > 0 && count(unit.actionsLeft, "action"),
      unit.damage > 0 && healthOf(unit),
    ),
    merit: unit.actionsLeft,
  }));
}

/** Anything on the board that the unit might attack, with its team's units last. */
export function attackField(view: SeatView, unit: Unit, rules: TargetRules<Target>): Field<Target> {
  return targetField(allTargets(view), unit, rules, ({ seat }) => areFriends(view, unit.seat, seat));
}

/** The odds of an attack, as a menu shows them. */
export function describeAttack(target: Target, contest: Contest, ...remarks: readonly (string | false)[]): Description {
  // Nobody should mistake wrecking Resources for a good shot, so they come last and are not marked on the board.
  const onBoard = isUnit(target) ? { at: target.at } : { merit: -1 };
  const spread = spreadOf(contest);
  const chance = chanceOf(spread, (net) => net > 0);
  const counter = chanceOf(spread, (net) => net < 0);
  return {
    label: fullName(target),
    note: dotted(
      `${percent(chance)} to hit`,
      isUnit(target) ? target.prize : "pays nothing",
      counter > 0 && `${percent(counter)} to be hit back`,
      ...remarks,
      `${count(poolSize(contest.attack), "die", "dice")} against ${poolSize(contest.defence)}`,
    ),
    merit: chance - counter,
    chance,
    ...onBoard,
  };
}

/** Any card in an opponent's hand could be that one, as only a hand's size is public (ME-EQ-1). */
export function riskOf(view: SeatView, card: "an Ambush" | "a Boobytrap"): string | undefined {
  const isHeld = view.sides.some(({ handSize = 0 }, seat) => handSize > 0 && !areFriends(view, view.own.seat, seat));
  return isHeld ? `risks ${card}` : undefined;
}

export function blipAliases(blip: SeenBlip): string[] {
  return [String(blip.number), formatSquare(blip.at), ...(blip.kind ? blip.kind.split(" ").concat(blip.kind) : [])];
}

export function blipLabel(blip: SeenBlip): string {
  return blip.kind ? `${blipName(blip)} (${blip.kind})` : blipName(blip);
}

export function whyNotStand(position: Position, unit: Design, at: Square): string | undefined {
  const occupant = unitAt(position, at);
  if (occupant) return `${occupant.tag} is standing on ${formatSquare(at)}.`;
  if (canStandOn(position, unit, at)) return undefined;
  const ground = groundAt(position.scenario.map, at);
  return ground === "tower"
    ? `${formatSquare(at)} is a tower, which nothing can cross or stand on.`
    : `${unit.name} can't stand on ${formatSquare(at)}: it is ${ground === "building" ? "a building" : ground}.`;
}

/** A square to put a unit on. `elsewhere` explains any square that is not a candidate. */
export function standingField(
  position: Position,
  unit: Design,
  prompt: string,
  squares: readonly Square[],
  elsewhere: string,
): Field<Square> {
  const { map } = position.scenario;
  return squareField(map, squares, {
    prompt,
    elsewhere,
    whyNot: (at) => whyNotStand(position, unit, at),
    note: (at) => (isSheltered(position, at) ? groundAt(map, at) : undefined),
  });
}
