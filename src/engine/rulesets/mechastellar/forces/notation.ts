import { allNamed, didYouMean, normalise, theOneNamed } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { type Entry, formatEntry, parseEntries } from "../../../setup/notation.js";
import { quoted } from "../../../words.js";
import { PILOTS, ROLES, TRAITS } from "../data/traits.js";
import { weaponNames } from "../data/weapons.js";
import { pilotName, type Recruit, recruitOf, suitNamed } from "./design.js";
import type { Force, Limits } from "./force.js";

const EXAMPLE = "Zaku II (Ace, Shield) with Giant bazooka";

export const NOTATION = ["2x GM Cold District", EXAMPLE, "Dom (Gunner, Performance 4)"].join("\n");

const PERFORMANCE = /^perf(?:ormance)?\s*(\d{1,3})$/i;
const FITTINGS = [...PILOTS, ...ROLES, ...TRAITS];

/** Reads a force as a person would type it. It is not checked against the rules. */
export function parseForce(text: string, limits: Limits): Force {
  return parseEntries(text, EXAMPLE).map(({ name, traits, extras }) => {
    const fittings = [...traits, ...extras.filter(isFitting)];
    const recruit = fittings.reduce(withFitting, recruitOf(suitNamed(name, limits.roster)));
    return withWeapons(
      recruit,
      extras.filter((extra) => !isFitting(extra)),
      limits,
    );
  });
}

/** People write "with Ace" as readily as "(Ace)". */
function isFitting(text: string): boolean {
  return PERFORMANCE.test(text) || allNamed(text, FITTINGS, (name) => [name, `${name} pilot`]).length > 0;
}

function withFitting(recruit: Recruit, text: string): Recruit {
  if (normalise(text) === normalise(recruit.stock.namedPilot ?? recruit.stock.name)) return recruit;
  const [, level] = PERFORMANCE.exec(text) ?? [];
  if (level !== undefined) return { ...recruit, performance: Number(level) };
  const [pilot] = allNamed(text, PILOTS, (name) => [name, `${name} pilot`]);
  if (pilot) return { ...recruit, pilot: PILOTS.indexOf(pilot) };
  const [role] = allNamed(text, ROLES, (name) => [name]);
  if (role) return { ...recruit, role };
  const [trait] = allNamed(text, TRAITS, (name) => [name]);
  if (!trait) {
    const help = didYouMean(text, FITTINGS) || ` Choose from: ${FITTINGS.join(", ")}.`;
    throw new Refusal(`${quoted(text)} is not a pilot level, a role or a trait.${help}`);
  }
  return { ...recruit, bought: [...recruit.bought, trait] };
}

function withWeapons(recruit: Recruit, names: readonly string[], limits: Limits): Recruit {
  const weapons = names.map((name) => theOneNamed(name, [...limits.guns, ...limits.blades], weaponNames, "a weapon"));
  const guns = weapons.flatMap((weapon) => limits.guns.filter((gun) => gun === weapon));
  const [blade = recruit.blade, spare] = weapons.filter((weapon) => limits.blades.includes(weapon));
  if (spare) throw new Refusal(`${recruit.stock.name} carries one melee weapon. Leave out ${spare.name}.`);
  return { ...recruit, guns: guns.length > 0 ? guns : recruit.guns, blade };
}

/** Only what differs from the roster is written. */
function entryOf({ stock, pilot, role, performance, bought, guns, blade }: Recruit): Entry {
  const gunNames = guns.map(({ name }) => name);
  const hasOwnGuns = gunNames.join() === stock.guns.map(({ name }) => name).join();
  return {
    name: stock.name,
    traits: [
      ...(pilot === stock.pilot ? [] : [pilotName(pilot)]),
      ...(role === stock.role ? [] : [role]),
      ...(performance === stock.performance ? [] : [`Performance ${performance}`]),
      ...bought,
    ],
    extras: [...(hasOwnGuns ? [] : gunNames), ...(blade.name === stock.blade.name ? [] : [blade.name])],
  };
}

export function formatRecruit(recruit: Recruit): string {
  return formatEntry(entryOf(recruit));
}

export function formatForce(force: Force): string {
  return force.map(formatRecruit).join("\n");
}
