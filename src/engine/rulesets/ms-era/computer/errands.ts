import { best, sum } from "../../../basics/lists.js";
import type { Duty, Errand } from "../../../core/sketch.js";
import { whyNotReward } from "../actions/pick-up.js";
import { RESOURCES_NEED } from "../actions/repair.js";
import { blipName } from "../blips.js";
import { BLIP_KINDS, type BlipKind } from "../data/blips.js";
import type { Card } from "../data/cards.js";
import { exitFor, placesFor } from "../missions/all.js";
import { exitInReach } from "../missions/exits.js";
import type { PlaceObjective } from "../missions/mission.js";
import { STICK } from "../movement/terrain.js";
import type { SeatView, SeenBlip, Unit } from "../state.js";
import { teamsOf, teamWith } from "../teams.js";
import { repairDice, teamUnitsOf } from "../unit.js";
import { hasGotAway, teamCredits } from "../winning.js";

/** What a unit can do for the mission, in credits. */

/** The worth of each kind of blip to whoever turns it over. */
const BLIPS: Readonly<Record<BlipKind, number>> = {
  Intel: 1,
  Resources: 0.7,
  "Weapons Cache": 0.45,
  Tragedy: 0.15,
  "Minoffski Screen": 0.05,
  Resistance: -0.1,
};
/** The share of a blip's worth that is left to a unit with no action to take it. */
const FLIP_ALONE = 0.2;
/** A mission may not end until every blip is face up, whatever it is. */
const LEAST_FLIP = 0.05;
/** What to take from a Weapons Cache, the best first. */
const REWARDS: readonly (Card | "repair")[] = ["Ace", "Funnels", "Shield", "repair", "Arsenal", "Barrage", "Assault"];
/** The share of an objective's worth that each stick toward it earns. */
const DUTY: Readonly<Record<PlaceObjective["aim"], number>> = { leave: 0.35, reach: 0.06, hold: 0.02 };
/** The least that it is worth to leave, when that helps to end a game that is won. */
const GOING_HOME = 1;

/** The viewer's team's credits, less those of the best of the others. */
export function leadOf(view: SeatView): number {
  const team = teamWith(view, view.own.seat);
  const rivals = teamsOf(view).filter(([seat]) => seat !== team[0]);
  return teamCredits(view, team) - Math.max(0, ...rivals.map((rival) => teamCredits(view, rival)));
}

function flipErrands({ scenario: { blipSet } }: SeatView, blip: SeenBlip): Errand[] {
  const average = sum(BLIP_KINDS.map((kind) => blipSet[kind] * BLIPS[kind])) / sum(Object.values(blipSet));
  const worth = blip.kind ? BLIPS[blip.kind] : average;
  const flip = { id: blipName(blip), at: blip.at };
  return [
    { ...flip, moves: 0, worth: Math.max(LEAST_FLIP, FLIP_ALONE * worth) },
    { ...flip, moves: 1, worth },
  ];
}

function blipErrands(view: SeatView, unit: Unit, blip: SeenBlip): Errand[] {
  if (!blip.isFaceUp) return flipErrands(view, blip);
  const id = blipName(blip);
  function errand(worth: number, form: string, ...values: string[]): Errand[] {
    return [{ id, at: blip.at, moves: 1, worth, action: { form, values: [unit.tag, id, ...values] } }];
  }
  if (blip.kind === "Intel") return errand(BLIPS.Intel, "pickup");
  if (blip.kind === "Resources" && !view.turn.hasWorkedResources && repairDice(unit) > 0)
    return errand(1 - ((RESOURCES_NEED - 1) / 6) ** (repairDice(unit) * Math.max(1, unit.actionsLeft - 0.5)), "repair");
  const reward = blip.kind === "Weapons Cache" && REWARDS.find((each) => !whyNotReward(view, unit, each));
  return reward ? errand(BLIPS["Weapons Cache"], "pickup", reward) : [];
}

/** The game ends when the whole side has left, so a unit stays to fight unless that would win. */
function leavingWorth(view: SeatView, unit: Unit, exit: PlaceObjective): number {
  if (unit.prize) return exit.worth;
  const side = teamUnitsOf(view, unit.seat);
  if (side.some(({ prize }) => prize)) return 0;
  if (exit.worth === 0 && !hasGotAway(view, teamWith(view, unit.seat))) return 0;
  if (leadOf(view) + sum(side.map((each) => exitFor(view, each)?.worth ?? 0)) <= 0) return 0;
  return Math.max(exit.worth, GOING_HOME);
}

function exitErrands(view: SeatView, unit: Unit): Errand[] {
  const exit = exitInReach(view, unit);
  const worth = exit ? leavingWorth(view, unit, exit) : 0;
  if (worth === 0) return [];
  // A unit that has left is also safe.
  const action = { form: "withdraw", values: [unit.tag] };
  return [{ id: `${unit.tag} leaves`, at: unit.at, moves: unit.actionsLeft, worth: 2 * worth + unit.cost, action }];
}

export function errandsOf(view: SeatView, unit: Unit): Errand[] {
  if (unit.body === "turret") return [];
  return [...view.blips.flatMap((blip) => blipErrands(view, unit, blip)), ...exitErrands(view, unit)];
}

export function dutyOf(view: SeatView, unit: Unit): Duty | undefined {
  const place = best(placesFor(view, unit), ({ worth }) => worth);
  if (!place) return undefined;
  const worth = place.aim === "leave" ? leavingWorth(view, unit, place) : place.worth;
  return { squares: place.squares, worthPerSquare: (DUTY[place.aim] * worth) / STICK };
}
