import { Refusal } from "../../../basics/refusal.js";
import type { NamedChoice } from "../../../core/attacks.js";
import { suggestion } from "../../../skirmish/attacks/combatants.js";
import { theOneNamed } from "../../../text/names.js";
import { unknownName } from "../../../text/unclear-name.js";
import { GUNS, ITEM_RULES, type Item } from "../data/items.js";
import type { Fighter } from "../state.js";
import { copiesOf, gunsOf, has, packsOf } from "../unit.js";
import { DICE_PER_PACK, guidedDice, type ShotConditions } from "./pools.js";

const RANGED: readonly Item[] = [...GUNS, "GMS", "Swarm"];

/** A bare figure is its own gun, so without a fighter only missiles are suggested. */
export function weaponChoices(fighter: Fighter | undefined): NamedChoice[] {
  const items: readonly Item[] = fighter ? RANGED.filter((item) => has(fighter, item)) : ["GMS", "Swarm"];
  return items.map((item) => suggestion(item, ITEM_RULES[item].effect, ITEM_RULES[item].aliases));
}

export function rangedNamed(text: string): Item {
  return theOneNamed(text, RANGED, (item) => [item, ...ITEM_RULES[item].aliases], "a gun or missile");
}

/** The weapon that was named, or else the fighter's heaviest gun, or else its missiles. */
function weaponOf(fighter: Fighter, text: string | undefined): Item {
  const carried = RANGED.filter((item) => has(fighter, item));
  const item = text === undefined ? (GUNS[(gunsOf(fighter)[0] ?? 0) - 1] ?? carried[0]) : rangedNamed(text);
  if (item === undefined || carried.length === 0) throw new Refusal(`${fighter.name} has no guns or missiles.`);
  if (!carried.includes(item)) throw unknownName(text ?? "", `${fighter.name} has no ${item}.`, "Try", carried);
  return item;
}

/** Fires one gun, every launcher, or so many swarm packs. */
export function firing(fighter: Fighter, weapon: string | undefined, packs = 1): ShotConditions {
  const item = weaponOf(fighter, weapon);
  if (item === "GMS") return { kind: "guided", dice: guidedDice(fighter, copiesOf(fighter, item)) };
  if (item === "Swarm") return { kind: "swarm", dice: packs * DICE_PER_PACK };
  return { kind: "ballistic", dice: ITEM_RULES[item].cost };
}

/** What one action fires: guns, or else launchers and swarms. */
export interface Volley {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly guns: readonly number[];
  readonly launchers: number;
  readonly hasSwarms: boolean;
}

function missileVolley(name: string, aliases: readonly string[], launchers: number, hasSwarms: boolean): Volley {
  return { name, aliases, guns: [], launchers, hasSwarms };
}

function gunVolley(name: string, aliases: readonly string[], guns: readonly number[]): Volley {
  return { name, aliases, guns, launchers: 0, hasSwarms: false };
}

export function missileVolleys(unit: Fighter): Volley[] {
  const launchers = copiesOf(unit, "GMS");
  const hasSwarms = packsOf(unit) > 0;
  return [
    ...(launchers > 0 ? [missileVolley("GMS", ITEM_RULES.GMS.aliases, launchers, false)] : []),
    ...(hasSwarms ? [missileVolley("Swarm", ITEM_RULES.Swarm.aliases, 0, true)] : []),
    ...(launchers > 0 && hasSwarms ? [missileVolley("GMS and Swarm", ["both"], launchers, true)] : []),
  ];
}

/** The volley of all the unit's guns comes first. */
export function volleysOf(unit: Fighter): Volley[] {
  const guns = gunsOf(unit);
  return [
    ...(guns.length > 0 ? [gunVolley("Guns", ["all guns", "gun", "ballistics"], guns)] : []),
    ...[...new Set(guns)].map((gun) => gunVolley(`Class ${gun}`, [`C${gun}`], [gun])),
    ...missileVolleys(unit),
  ];
}
