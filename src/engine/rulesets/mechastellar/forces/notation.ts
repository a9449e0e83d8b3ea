import { Refusal } from "../../../basics/refusal.js";
import { oneEach } from "../../../skirmish/forces/counts.js";
import { checkOnce, formatUnitLine, parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import { allNamed, didYouMean, normalise, theOneNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import { ARMY } from "../data/figures.js";
import { PILOTS, ROLES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import { type Blade, weaponNames } from "../data/weapons.js";
import { type Design, namesOfSuit, pilotName, type Recruit, recruitOf, suitNamed } from "./design.js";
import type { Force, Limits } from "./force.js";

const EXAMPLE = "Zaku II (Ace, Shield) with Giant bazooka";

export const NOTATION = ["2x GM Cold District", EXAMPLE, "Dom (Gunner, Performance 4)"].join("\n");

const PERFORMANCE = /^perf(?:ormance)?\s*(\d{1,3})$/i;
const FITTINGS = [...PILOTS, ...ROLES, ...TRAITS];

function namesOfFitting(name: string): string[] {
  return [name, `${name}s`, `${name} pilot`, `${name} pilots`];
}

function namesOfWeapon(weapon: Blade): [string, ...string[]] {
  const names = weaponNames(weapon);
  return [...names, ...names.map((name) => `${name}s`)];
}

/** Reads a force as a person would type it. It is not checked against the rules. */
export function parseForce(text: string, limits: Limits): Force {
  return parseUnitLines(text, { example: EXAMPLE }).map((entry) => {
    const stock = suitNamed(entry.name, limits.roster);
    const wordsIn = (list: readonly string[]): string[] =>
      list.map((word) => oneEach(word, entry)).filter((word) => !isOwnName(word, stock));
    const extras = wordsIn(entry.extras);
    const recruit = withFittings({ ...recruitOf(stock), name: nameGiven(entry, stock.name, limits.roster) }, [
      ...wordsIn(entry.traits),
      ...extras.filter(isFitting),
    ]);
    return withWeapons(
      recruit,
      extras.filter((extra) => !isFitting(extra)),
      limits,
    );
  });
}

/** "Gundam (Amuro)" says no more than "Gundam". */
function isOwnName(text: string, stock: Design): boolean {
  return normalise(text) === normalise(stock.namedPilot ?? stock.name);
}

/** People write "with Ace" as readily as "(Ace)". */
function isFitting(text: string): boolean {
  return PERFORMANCE.test(text) || allNamed(text, FITTINGS, namesOfFitting).length > 0;
}

export function isDetail(text: string, { guns, blades, roster }: Limits): boolean {
  const namedPilots = allNamed(text, roster, ({ namedPilot }) => (namedPilot ? [namedPilot] : []));
  return isFitting(text) || allNamed(text, [...guns, ...blades], namesOfWeapon).length + namedPilots.length > 0;
}

/** MST-ARMY-2. Weapons and roles are free. What Performance costs depends on the suit. */
export function priceOf(text: string, limits: Limits): number | undefined {
  const [suit] = allNamed(text, limits.roster, namesOfSuit);
  const [pilot] = allNamed(text, PILOTS, namesOfFitting);
  const [trait] = allNamed(text, TRAITS, namesOfFitting);
  if (suit) return suit.points;
  if (pilot) return PILOTS.indexOf(pilot) * ARMY.pilotLevelCost;
  if (trait) return TRAIT_RULES[trait].cost;
  return isDetail(text, limits) && !PERFORMANCE.test(text) ? 0 : undefined;
}

function fittingNamed(text: string): Partial<Recruit> {
  const [, level] = PERFORMANCE.exec(text) ?? [];
  if (level !== undefined) return { performance: Number(level) };
  const [pilot] = allNamed(text, PILOTS, namesOfFitting);
  if (pilot) return { pilot: PILOTS.indexOf(pilot) };
  const [role] = allNamed(text, ROLES, namesOfFitting);
  if (role) return { role };
  const bought = allNamed(text, TRAITS, namesOfFitting);
  if (bought.length > 0) return { bought };
  const help = didYouMean(text, FITTINGS) || ` Choose from: ${FITTINGS.join(", ")}.`;
  throw new Refusal(`${quoted(text)} is not a pilot level, a role or a trait.${help}`);
}

function withFittings(stock: Recruit, words: readonly string[]): Recruit {
  const settled = new Map<string, string>();
  let recruit = stock;
  for (const word of words) {
    const { bought = [], ...change } = fittingNamed(word);
    for (const subject of Object.keys(change)) checkOnce(settled, subject, word);
    recruit = { ...recruit, ...change, bought: [...recruit.bought, ...bought] };
  }
  return recruit;
}

function withWeapons(recruit: Recruit, names: readonly string[], limits: Limits): Recruit {
  const weapons = names.map((name) => theOneNamed(name, [...limits.guns, ...limits.blades], namesOfWeapon, "a weapon"));
  const guns = weapons.flatMap((weapon) => limits.guns.filter((gun) => gun === weapon));
  const [blade = recruit.blade, spare] = weapons.filter((weapon) => limits.blades.includes(weapon));
  if (spare) throw new Refusal(`${recruit.stock.name} carries one melee weapon. Leave out ${spare.name}.`);
  return { ...recruit, guns: guns.length > 0 ? guns : recruit.guns, blade };
}

/** Only what differs from the roster is written. */
function entryOf({ stock, name, pilot, role, performance, bought, guns, blade }: Recruit): UnitLine {
  const gunNames = guns.map(({ name }) => name);
  const hasOwnGuns = gunNames.join() === stock.guns.map(({ name }) => name).join();
  return {
    name: stock.name,
    givenName: name === stock.name ? undefined : name,
    traits: [
      ...(pilot === stock.pilot ? [] : [pilotName(pilot)]),
      ...(role === stock.role ? [] : [role]),
      ...(performance === stock.performance ? [] : [`Performance ${performance}`]),
      ...bought,
    ],
    extras: [...(hasOwnGuns ? [] : gunNames), ...(blade.name === stock.blade.name ? [] : [blade.name])],
  };
}

function formatRecruit(recruit: Recruit): string {
  return formatUnitLine(entryOf(recruit));
}

export function formatForce(force: Force): string {
  return force.map(formatRecruit).join("\n");
}
