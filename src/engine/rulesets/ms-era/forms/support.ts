import { distance, formatSquare, isTouching, type Square } from "../../../board/square.js";
import { type Choice, choiceOf, choose, type Field, type Filling, type Form, optionsOf } from "../../../forms/form.js";
import { BY_TAG, fullName, nearestFirst } from "../../../skirmish/pieces.js";
import { count, dotted, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { allTargets, isUnit, type Target } from "../combat/targets.js";
import { BLIP_TEXT } from "../data/blips.js";
import { CARD_TEXT, CARDS, type Card, isHandCard } from "../data/cards.js";
import { has } from "../forces/design.js";
import { formatSticks, STICK } from "../movement/terrain.js";
import { scanCost } from "../play/support.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { repairDice, repairNeeds, whyNotCarry } from "../unit.js";
import { blipEffect, blipName, type SeatView, type SeenBlip } from "../view.js";
import { blipAliases, healthOf, riskOf, unitField, whyNotWork } from "./fields.js";

/** ME-REP-2, ME-BLIP-6. */
function whyNotPatient(view: SeatView, worker: Unit, patient: Target): string | undefined {
  if (isUnit(patient) && !areFriends(view, worker.seat, patient.seat)) return `${patient.tag} is an enemy.`;
  if (isUnit(patient) && patient.damage === 0) return `${patient.tag} is not damaged.`;
  if (!isTouching(worker.at, patient.at)) return `${worker.tag} is not next to ${patient.tag}. Move there first.`;
  return !isUnit(patient) && view.turn.hasWorkedResources ? "Resources pay only once a turn." : undefined;
}

function patientField(view: SeatView, worker: Unit): Field<Target> {
  const need = (each: Target): number =>
    Number(isUnit(each) ? areFriends(view, worker.seat, each.seat) && each.damage > 0 : true);
  return {
    kind: "target",
    prompt: `${worker.tag} repairs what?`,
    none: `${worker.tag} has nothing to repair.`,
    ...BY_TAG,
    candidates: nearestFirst(worker, allTargets(view)).sort((a, b) => need(b) - need(a)),
    whyNot: (each) => whyNotPatient(view, worker, each),
    describe(each) {
      const chance = 1 - ((repairNeeds(worker, each) - 1) / 6) ** repairDice(worker);
      const note = isUnit(each)
        ? dotted(`${percent(chance)} to repair`, healthOf(each))
        : `${percent(chance)} to earn 1 credit`;
      return { label: fullName(each), note, merit: chance };
    },
  };
}

function* fillRepair(view: SeatView): Filling<Action> {
  function whyNot(unit: Unit): string | undefined {
    const noDice = unit.body === "core" ? "A core unit can't repair." : `${unit.tag} has no repair die in MA form.`;
    return whyNotWork(unit) ?? (repairDice(unit) > 0 ? undefined : noDice);
  }
  const leadsTo = (unit: Unit): Field<Target> => patientField(view, unit);
  const none = "None of your units has anything to repair now.";
  const unit = yield* choose(unitField(view, { prompt: "Who repairs?", none, whyNot, leadsTo }));
  const patient = yield* choose(leadsTo(unit));
  return isUnit(patient)
    ? { type: "repair", unit: unit.tag, target: patient.tag }
    : { type: "work resources", unit: unit.tag, blip: patient.blip };
}

export function repairForm(view: SeatView): Form<Action> {
  return {
    id: "repair",
    label: "Repair",
    verb: "repair",
    summary: "1 action: itself on a 6, a friend or Resources on a 5 or 6",
    fill: () => fillRepair(view),
  };
}

export function unscannedBlips(view: SeatView): SeenBlip[] {
  return view.blips.filter(({ kind }) => kind === undefined);
}

function whyNotScan(unit: Unit, blip: SeenBlip): string | undefined {
  if (blip.kind) return `You already know ${blipName(blip)}: it is ${blip.kind}.`;
  if (scanCost(unit.at, blip.at) <= unit.actionsLeft) return undefined;
  const reach = formatSticks(unit.actionsLeft * STICK);
  return `${unit.tag} can scan ${reach} with the actions it has left, and ${blipName(blip)} is ${formatSticks(distance(unit.at, blip.at))} away.`;
}

function* fillScan(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    has(unit, "Recon") ? whyNotWork(unit) : `${unit.tag} doesn't have Recon.`;
  const leadsTo = (unit: Unit): Field<SeenBlip> => ({
    kind: "target",
    prompt: `${unit.tag} scans which blip?`,
    none: `${unit.tag} has no unknown blip in reach.`,
    candidates: nearestFirst(unit, view.blips),
    whyNot: (blip) => whyNotScan(unit, blip),
    value: blipName,
    aliases: blipAliases,
    describe(blip) {
      const cost = scanCost(unit.at, blip.at);
      return { label: blipName(blip), note: dotted(formatSquare(blip.at), count(cost, "action")), merit: 0.25 / cost };
    },
  });
  const none = "You have no Recon unit with an unknown blip in reach.";
  const unit = yield* choose(unitField(view, { prompt: "Who scans?", none, whyNot, leadsTo }));
  const blip = yield* choose(leadsTo(unit));
  return { type: "scan", unit: unit.tag, blip: blip.number };
}

export function scanForm(view: SeatView): Form<Action> {
  return {
    id: "scan",
    label: "Scan",
    verb: "recon",
    summary: "1 action for each stick. Only you see the result",
    fill: () => fillScan(view),
  };
}

/** ME-EQ-4, ME-BLIP-10. */
export function whyNotReward(view: SeatView, unit: Unit, reward: Card | "repair"): string | undefined {
  if (reward === "repair") return unit.damage > 0 ? undefined : `${unit.tag} is not damaged.`;
  const carried = [...view.units, ...view.passengers].flatMap((each) => (each.seat === unit.seat ? each.cards : []));
  const inUse = [...carried, ...view.own.hand].filter((card) => card === reward).length;
  if (view.scenario.sheet[reward] === 0) return `${reward} is banned in this mission.`;
  if (inUse >= view.scenario.sheet[reward]) return `Every ${reward} on your sheet is already in use.`;
  if (!isHandCard(reward)) return whyNotCarry(unit, reward);
  return unit.body === "core" ? "A core unit can take no card but Ace." : undefined;
}

function rewardField(view: SeatView, unit: Unit): Field<Choice & { readonly value: Card | "repair" }> {
  const cards = CARDS.map((card) => ({
    value: card,
    label: isHandCard(card) ? `${card} (secret)` : card,
    note: CARD_TEXT[card],
  }));
  return choiceOf<Choice & { readonly value: Card | "repair" }>(
    `What does ${unit.tag} take from the Cache?`,
    [{ value: "repair", label: "Repair 1 damage" }, ...cards],
    {
      aliases: ({ label }) => [label],
      whyNot: ({ value }) => whyNotReward(view, unit, value),
    },
  );
}

/** A blip, or else a dropped Arsenal. */
interface Loot {
  readonly at: Square;
  readonly blip?: SeenBlip;
}

function lootName({ at, blip }: Loot): string {
  return blip ? blipName(blip) : `Arsenal at ${formatSquare(at)}`;
}

function whyNotCollect(view: SeatView, unit: Unit, loot: Loot): string | undefined {
  const { at, blip } = loot;
  if (blip && !blip.isFaceUp) return `Blip ${blip.number} is still face down. End a move next to it to flip it.`;
  if (blip?.kind && blip.kind !== "Intel" && blip.kind !== "Weapons Cache")
    return `${blip.kind} can't be picked up: ${blipEffect(view, blip.kind)}.`;
  if (!isTouching(unit.at, at)) return `${unit.tag} is not next to ${lootName(loot)}. Move there first.`;
  if (!blip) return whyNotCarry(unit, "Arsenal");
  const isUseless = blip.kind === "Weapons Cache" && optionsOf(rewardField(view, unit)).length === 0;
  return isUseless ? `There is nothing that ${unit.tag} could take from a Cache.` : undefined;
}

function lootField(view: SeatView, unit: Unit): Field<Loot> {
  const arsenals = [...new Set(view.droppedArsenals)].map((at) => ({ at }));
  const risk = riskOf(view, "a Boobytrap");
  return {
    kind: "target",
    prompt: `${unit.tag} picks up what?`,
    none: `${unit.tag} has nothing to pick up.`,
    candidates: nearestFirst<Loot>(unit, [...view.blips.map((blip) => ({ at: blip.at, blip })), ...arsenals]),
    whyNot: (loot) => whyNotCollect(view, unit, loot),
    value: lootName,
    aliases: ({ at, blip }) => (blip ? blipAliases(blip) : ["Arsenal", formatSquare(at)]),
    describe: (loot) =>
      loot.blip?.kind
        ? {
            label: `${loot.blip.kind} (${lootName(loot)})`,
            note: dotted(risk, BLIP_TEXT[loot.blip.kind]),
            risk,
            merit: 1,
          }
        : { label: lootName(loot), note: CARD_TEXT.Arsenal, merit: 0.5 },
  };
}

function* fillPickUp(view: SeatView): Filling<Action> {
  const leadsTo = (unit: Unit): Field<Loot> => lootField(view, unit);
  const none = "None of your units can pick anything up now.";
  const unit = yield* choose(unitField(view, { prompt: "Who picks up?", none, whyNot: whyNotWork, leadsTo }));
  const { at, blip } = yield* choose(leadsTo(unit));
  if (!blip) return { type: "pick up arsenal", unit: unit.tag, at };
  if (blip.kind === "Intel") return { type: "collect intel", unit: unit.tag, blip: blip.number };
  const { value: reward } = yield* choose(rewardField(view, unit));
  return { type: "open cache", unit: unit.tag, blip: blip.number, reward };
}

export function pickUpForm(view: SeatView): Form<Action> {
  return {
    id: "pickup",
    label: "Pick up",
    verb: "pickup",
    summary: "1 action: Intel, a Weapons Cache or a dropped Arsenal",
    fill: () => fillPickUp(view),
  };
}
