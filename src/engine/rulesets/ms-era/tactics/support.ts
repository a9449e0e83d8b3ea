import { distance, formatSquare, isTouching } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { type Form, offered } from "../../../forms/form.js";
import { backup } from "../actions/backup.js";
import { whyNotReward } from "../actions/pick-up.js";
import { RESOURCES_NEED } from "../actions/repair.js";
import { unload } from "../actions/support.js";
import { blipName } from "../blips.js";
import type { AttachedCard, Card } from "../data/cards.js";
import { has } from "../data/design.js";
import { STICK } from "../movement/terrain.js";
import type { SeenBlip, Unit } from "../state.js";
import { passengersOf, repairDice, repairNeeds, teamUnitsOf, whyNotCarry } from "../unit.js";
import { FREE } from "./attacks.js";
import type { Situation } from "./situation.js";
import { blipWorth, ruinOf } from "./worth.js";

/** What to take from a Weapons Cache, the best first. */
const REWARDS: readonly (Card | "repair")[] = ["Ace", "Funnels", "Shield", "repair", "Arsenal", "Barrage", "Assault"];
const ARSENAL: AttachedCard = "Arsenal";
const ARSENAL_WORTH = 0.3;
const SCAN_WORTH = 0.08;
/** Nearer than this to an enemy, a Transform unit wants its melee die more than its speed. */
const DANGER_RANGE = 2 * STICK;

function chanceOfAny(dice: number, needs: number): number {
  return 1 - ((needs - 1) / 6) ** dice;
}

function blipCandidates({ view, future }: Situation, unit: Unit, blip: SeenBlip): CandidateMove[] {
  const values = [unit.tag, blipName(blip)];
  if (!blip.kind && has(unit, "Recon") && distance(unit.at, blip.at) <= STICK)
    return [{ form: "scan", values, worth: SCAN_WORTH * future }];
  if (!blip.isFaceUp || !isTouching(unit.at, blip.at)) return [];
  const worth = blipWorth(view, blip);
  if (blip.kind === "Intel") return [{ form: "pickup", values, worth }];
  if (blip.kind === "Resources" && !view.turn.hasWorkedResources)
    return [{ form: "repair", values, worth: chanceOfAny(repairDice(unit), RESOURCES_NEED) }];
  const reward = blip.kind === "Weapons Cache" && REWARDS.find((each) => !whyNotReward(view, unit, each));
  return reward ? [{ form: "pickup", values: [...values, reward], worth }] : [];
}

function repairCandidate({ stake, future }: Situation, unit: Unit, patient: Unit): CandidateMove {
  const mended = ruinOf(patient, 0, future) - ruinOf(patient, -1, future);
  const chance = chanceOfAny(repairDice(unit), repairNeeds(unit, patient));
  return { form: "repair", values: [unit.tag, patient.tag], worth: chance * mended * stake(patient) };
}

/** Fills each field with the option that a player would be offered first. */
function firstOffers(form: Form, worth: number): CandidateMove[] {
  const values: string[] = [];
  const filling = form.fill();
  for (let step = filling.next(); !step.done; ) {
    const field = step.value;
    const [first] = offered(field);
    if (!first) return [];
    values.push(first.value);
    step = filling.next(field.candidates.find((candidate) => field.value(candidate) === first.value));
  }
  return [{ form: form.id, values, worth }];
}

/** Everything but attacks that takes one action, from where the unit stands. */
export function supportCandidates(situation: Situation, unit: Unit): CandidateMove[] {
  const { view, future } = situation;
  if (unit.body === "turret") return [];
  const patients = teamUnitsOf(view, unit.seat).filter(({ at, damage }) => damage > 0 && isTouching(at, unit.at));
  const arsenal = whyNotCarry(unit, ARSENAL) ? undefined : view.droppedArsenals.find((at) => isTouching(at, unit.at));
  const moves = [
    ...view.blips.flatMap((blip) => blipCandidates(situation, unit, blip)),
    ...patients.map((patient) => repairCandidate(situation, unit, patient)),
    ...(passengersOf(view, unit).length > 0 ? firstOffers(unload.form(view), FREE) : []),
  ];
  if (arsenal !== undefined)
    moves.push({
      form: "pickup",
      values: [unit.tag, `Arsenal at ${formatSquare(arsenal)}`],
      worth: ARSENAL_WORTH * future,
    });
  return moves.filter(({ worth }) => worth > 0);
}

/** Returns the moves that are lost unless they are taken at once. */
export function urgentCandidates({ view, units, enemies }: Situation): CandidateMove[] {
  const { backupBelow, arrival } = view.turn;
  if (backupBelow > 0 && view.own.hand.includes("Backup")) return firstOffers(backup.form(view), 2 * FREE);
  const unit = units.find(({ tag }) => tag === arrival?.tag);
  if (!unit || !has(unit, "Transform") || arrival?.hasChangedForm) return [];
  const isSafe = enemies.every(({ at }) => distance(at, unit.at) > DANGER_RANGE);
  return isSafe === unit.inArmourForm ? [] : [{ form: "transform", values: [unit.tag], worth: 2 * FREE }];
}
