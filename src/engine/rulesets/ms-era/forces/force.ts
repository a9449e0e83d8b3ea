import { sum } from "../../../basics/lists.js";
import { inWords } from "../../../basics/refusal.js";
import { problemsAmong, whyOverPoints } from "../../../skirmish/forces/tables.js";
import { count } from "../../../text/words.js";
import { type AttachedCard, CARD_COST, CARDS, type Card, type HandCard } from "../data/cards.js";
import { type Design, HALF_COST, has, isSameType, MAX_BASE, MAX_CUSTOMISATIONS } from "../data/design.js";
import type { RoleData } from "../data/missions.js";
import { whyNotCarry, whyNotStolen } from "../unit.js";

export interface Recruit {
  readonly design: Design;
  readonly cards: readonly AttachedCard[];
  readonly isCommand: boolean;
}

export interface Force {
  readonly units: readonly Recruit[];
  readonly hand: readonly HandCard[];
}

/** What one side may bring to one game. */
export interface Limits {
  readonly points: number;
  readonly roster: readonly Design[];
  readonly sheet: Readonly<Record<Card, number>>;
  readonly role?: RoleData;
  /** One of its units is to be the stolen one. */
  readonly steals?: boolean;
  /** The mission bars fast and ½-cost units to it (ME-STRAND-6). */
  readonly barsQuickExits?: boolean;
}

export function recruitOf(design: Design): Recruit {
  return { design, cards: [], isCommand: false };
}

export function withCard(unit: Recruit, card: AttachedCard): Recruit {
  return { ...unit, cards: [...unit.cards, card] };
}

/** The force with the unit at this index as its only command unit, or with none. */
export function withCommander(force: Force, commander: number | undefined): Force {
  return { ...force, units: force.units.map((unit, index) => ({ ...unit, isCommand: index === commander })) };
}

export function cardsIn(force: Force): Card[] {
  return [...force.units.flatMap((unit) => unit.cards), ...force.hand];
}

/** The command unit's extra card counts only if it is on that unit (ME-FORCE-7, ME-FORCE-9, ME-STOLEN-1). */
export function freeCards(force: Force, { points, role }: Limits): number {
  return (
    points + (role?.extraCards ?? 0) + (force.units.some((unit) => unit.isCommand && unit.cards.length > 0) ? 1 : 0)
  );
}

/** Cards beyond the free ones come out of the unit budget (ME-FORCE-8). */
export function pointsSpent(force: Force, limits: Limits): number {
  const bought = Math.max(0, cardsIn(force).length - freeCards(force, limits));
  return sum(force.units.map((unit) => unit.design.cost)) + bought * CARD_COST;
}

/** ME-FORCE-3 to ME-FORCE-5, ME-MIS-2, ME-STRAND-2. */
export function whyNotField(unit: Design, limits: Limits): string | undefined {
  const { role } = limits;
  const names = unit.customisations.map(({ name }) => name);
  if (names.length > MAX_CUSTOMISATIONS)
    return `${unit.name} has ${names.length} customisations, and the limit is two.`;
  if (new Set(names).size < names.length) return `${unit.name} takes ${names[0]} twice: the two must differ.`;
  if (unit.ranged < 0) return `${unit.name}'s customisations would take its Ranged below 0.`;
  if (unit.melee < 0) return `${unit.name}'s customisations would take its Melee below 0.`;
  if (unit.cost === HALF_COST && has(unit, "Core")) return `${unit.name} costs ½, so it can't take Core.`;
  if (has(unit, "Marine") && role?.barsMarines)
    return `${unit.name} is a Marine, and the ${role.name} side can't field those.`;
  if (unit.body === "tank" && role?.barsTanks)
    return `${unit.name} is a tank, and the ${role.name} side can't field those.`;
  return limits.barsQuickExits ? whyTooQuick(unit, limits) : undefined;
}

/** ME-STRAND-6. */
function whyTooQuick(unit: Design, { role }: Limits): string | undefined {
  const barred = `and the ${role?.name} side can't field that here`;
  const fast = (["Jet", "Transform"] as const).find((customisation) => has(unit, customisation));
  if (fast) return `${unit.name} has ${fast}, ${barred}.`;
  if (unit.cost === HALF_COST) return `${unit.name} is a ½-cost unit, ${barred}.`;
  return unit.cost === 1 && has(unit, "Core") ? `${unit.name} is a 1-point unit with Core, ${barred}.` : undefined;
}

export function whyNotEquipped({ design, cards }: Recruit, { role, barsQuickExits }: Limits): string | undefined {
  if (barsQuickExits && cards.includes("Flight Unit"))
    return `${design.name} has a Flight Unit, and the ${role?.name} side can't field that here.`;
  const misfit = cards.map((card, index) => whyNotCarry({ ...design, cards: cards.slice(0, index) }, card));
  return inWords(misfit.find(Boolean)) ?? whyNotWithFunnels(design, cards);
}

/** ME-FORCE-12. */
function whyNotWithFunnels({ name }: Design, cards: readonly AttachedCard[]): string | undefined {
  if (!cards.includes("Funnels") || cards.every((card) => card === "Funnels")) return undefined;
  return `${name} has Funnels, so it can't start with another card.`;
}

export function whyNotCommanded({ units }: Force): string | undefined {
  const [commander, rival] = units.filter((unit) => unit.isCommand);
  if (rival) return "A force can have only one command unit.";
  if (!commander || units.some((unit) => unit !== commander && isSameType(unit.design, commander.design)))
    return undefined;
  return `${commander.design.name} can command only with a second unit of its type.`;
}

function whyNotOnSheet(cards: readonly Card[], { sheet }: Limits, card: Card): string | undefined {
  const taken = cards.filter((each) => each === card).length;
  if (taken > 0 && sheet[card] === 0) return `${card} is banned in this mission.`;
  return taken > sheet[card]
    ? `Your sheet has ${count(sheet[card], `${card} card`)}, and this takes ${taken}.`
    : undefined;
}

function whyNotAffordable(force: Force, limits: Limits): string | undefined {
  const excess = whyOverPoints(pointsSpent(force, limits), limits.points);
  const free = freeCards(force, limits);
  return excess && cardsIn(force).length > free ? `${excess} Each card after the first ${free} costs ½.` : excess;
}

/** ME-FORCE-11. */
function whyTooLarge({ units }: Force, { points }: Limits): string | undefined {
  const giant = units.find(({ design }) => design.base === MAX_BASE && design.cost === points);
  return giant && `${giant.design.name} is base ${MAX_BASE}, which only a game of more than ${points} points allows.`;
}

export function problemsAtAnySize(force: Force, limits: Limits): string[] {
  const cards = cardsIn(force);
  return problemsAmong([
    ...force.units.flatMap((unit) => [whyNotField(unit.design, limits), whyNotEquipped(unit, limits)]),
    whyNotCommanded(force),
    ...CARDS.map((card) => whyNotOnSheet(cards, limits, card)),
  ]);
}

/** Every rule that the force breaks. A force with no units yet breaks none, but cannot be fielded. */
export function problemsWith(force: Force, limits: Limits): string[] {
  return problemsAmong([
    ...problemsAtAnySize(force, limits),
    whyNotAffordable(force, limits) ?? whyTooLarge(force, limits),
  ]);
}

/** What a force that breaks no rule still lacks. */
export function whyIncomplete({ units }: Force, { steals }: Limits): string | undefined {
  if (units.length === 0) return "A force needs at least one unit.";
  if (!steals || units.some(({ design, cards }) => !whyNotStolen({ ...design, cards }))) return undefined;
  return "One of your units is the stolen one, so it can have neither Transform nor a Flight Unit.";
}
