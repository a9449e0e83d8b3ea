import { isInFront } from "../../../board/facing.js";
import { distance, type Square } from "../../../board/square.js";
import type { UnitTurn } from "../../../core/sketch.js";
import { unitTagged } from "../../../skirmish/units.js";
import { isInfantry } from "../forces/design.js";
import { assaultReach, routesOf } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { bestVolley, profileOf, type UnitProfile } from "./matchup.js";

export function companionsOf({ units }: View, unit: Unit): Unit[] {
  return isInfantry(unit)
    ? units.filter((other) => other !== unit && other.seat === unit.seat && isInfantry(other))
    : [];
}

/** An assault with a second base, which gives up its own activation. */
export function jointAssaults(view: View, unit: Unit): UnitTurn<UnitProfile>[] {
  const waiting = companionsOf(view, unit).filter(({ actionsLeft }) => actionsLeft > 0);
  const companionFor = (tag: string): Unit | undefined =>
    waiting.find((base) => distance(base.at, unitTagged(view, tag).at) <= assaultReach(base) + 1);
  if (waiting.length === 0) return [];
  return [
    {
      profile: profileOf(view, unit, true),
      stops: [],
      canFallBack: false,
      mayAttack: (_, tag, style) => style === "melee" && companionFor(tag) !== undefined,
      attack: (tag) => ({ form: "assault", values: [unit.tag, tag, companionFor(tag)?.tag ?? "go"] }),
    },
  ];
}

export function turnOf(view: View, unit: Unit): UnitTurn<UnitProfile> {
  const profile = profileOf(view, unit);
  const routes = unit.knockouts.length > 0 ? [] : routesOf(view, unit);
  const waysTo = new Map(routes.map(({ to, ways }) => [to, ways]));
  const canFace = (at: Square, other: Square): boolean =>
    (waysTo.get(at) ?? [unit]).some(({ facing }) => isInFront({ at, facing }, other));
  return {
    profile,
    stops: routes.map(({ to, actions }) => ({ to, moves: actions })),
    canFallBack: true,
    mayAttack: (from, tag, style) => style === "melee" || isInfantry(unit) || canFace(from, unitTagged(view, tag).at),
    attack(tag, style, moves) {
      if (style === "melee") return { form: "assault", values: [unit.tag, tag] };
      const volley = bestVolley(profile, profileOf(view, unitTagged(view, tag)), unit.actionsLeft - moves);
      return volley && { form: volley.form, values: [unit.tag, tag, ...volley.weapon] };
    },
  };
}
