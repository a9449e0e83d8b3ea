import { groundAt } from "../../../board/map.js";
import { distance, formatColumn, formatSquare, isOnBoard, parseSquare, type Square } from "../../../board/square.js";
import type { Description, Field } from "../../../form.js";
import { poolSize } from "../../../pool.js";
import { Refusal } from "../../../refusal.js";
import { count, dotted, percent } from "../../../words.js";
import type { Contest } from "../combat/contests.js";
import { chanceOf, spreadOf } from "../combat/odds.js";
import { allTargets, isUnit, type Target } from "../combat/targets.js";
import type { Design } from "../forces/design.js";
import { canStandOn, isSheltered, unitAt } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { fullName, hitsLeft, type Named } from "../unit.js";
import { blipName, type PlayerView, type Position, type SeenBlip } from "../view.js";

/** How units and targets are named in any field. */
export const BY_TAG = {
  value: ({ tag }: Named): string => tag,
  aliases: (named: Named): string[] => [named.name, fullName(named)],
};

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

type UnitRules = Pick<Field<Unit>, "prompt" | "none" | "whyNot" | "leadsTo">;

/** One of the player's own units. */
export function unitField(view: PlayerView, { whyNot, ...rules }: UnitRules): Field<Unit> {
  const isOwn = (unit: Unit): boolean => unit.seat === view.own.seat;
  const units = [...view.units, ...view.passengers];
  return {
    kind: "unit",
    ...rules,
    ...BY_TAG,
    // Own units come first, so that a name shared with an enemy is explained for the player's own.
    candidates: [...units.filter(isOwn), ...units.filter((unit) => !isOwn(unit))],
    whyNot: (unit) => (isOwn(unit) ? whyNot?.(unit) : notYours(unit, units.filter(isOwn))),
    describe: (unit) => ({
      label: fullName(unit),
      note: dotted(
        placeOf(unit),
        view.turn.number > 0 && count(unit.actionsLeft, "action"),
        unit.damage > 0 && healthOf(unit),
      ),
      merit: unit.actionsLeft,
    }),
  };
}

function notYours(unit: Unit, own: readonly Unit[]): string {
  return `${fullName(unit)} is not your unit. Yours: ${own.map(({ tag }) => tag).join(", ") || "none"}.`;
}

export function nearestFirst<T extends { readonly at: Square }>(unit: Unit, things: readonly T[]): T[] {
  return things.toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at));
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
      !isUnit(target) && "pays nothing",
      counter > 0 && `${percent(counter)} to be hit back`,
      ...remarks,
      `${count(poolSize(contest.attack), "die", "dice")} against ${poolSize(contest.defence)}`,
    ),
    merit: chance - counter,
    chance,
    ...onBoard,
  };
}

type TargetRules = Required<Pick<Field<Target>, "prompt" | "none" | "whyNot" | "describe">>;

/** Something for the unit to attack. */
export function targetField(view: PlayerView, unit: Unit, rules: TargetRules): Field<Target> {
  const isOwn = (target: Target): number => Number(target.seat === unit.seat);
  const candidates = nearestFirst(unit, allTargets(view)).sort((a, b) => isOwn(a) - isOwn(b));
  return { kind: "target", ...BY_TAG, candidates, ...rules };
}

export function blipAliases(blip: SeenBlip): string[] {
  return [String(blip.number), formatSquare(blip.at), ...(blip.kind ? blip.kind.split(" ").concat(blip.kind) : [])];
}

export function blipLabel(blip: SeenBlip): string {
  return blip.kind ? `${blipName(blip)} (${blip.kind})` : blipName(blip);
}

/** A typed square, which must be on the board. */
export function readSquare({ scenario: { map } }: Position, text: string): Square | undefined {
  const at = parseSquare(text);
  if (at === undefined || isOnBoard(map, at)) return at;
  throw new Refusal(
    `${formatSquare(at)} is off the board, which runs from A1 to ${formatColumn(map.columns - 1)}${map.rows}.`,
  );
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
export function squareField(
  position: Position,
  unit: Design,
  prompt: string,
  squares: readonly Square[],
  elsewhere: string,
): Field<Square> {
  return {
    kind: "square",
    prompt,
    candidates: squares,
    whyNot: (at) => whyNotStand(position, unit, at),
    value: formatSquare,
    describe: (at) => ({
      label: formatSquare(at),
      note: isSheltered(position, at) ? groundAt(position.scenario.map, at) : undefined,
      at,
      cost: 1,
    }),
    read(text) {
      if (readSquare(position, text) === undefined) return undefined;
      throw new Refusal(elsewhere);
    },
  };
}
