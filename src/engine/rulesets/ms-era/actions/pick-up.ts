import { z } from "zod";
import { mapped, remove } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { type Seat, seatSchema, sideName } from "../../../basics/seat.js";
import { formatSquare, isTouching, type Square, squareSchema } from "../../../board/square.js";
import { type Choice, choiceOf, choose, type Description, type Field, hasOptions } from "../../../forms/form.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { addScore } from "../../../skirmish/score.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted } from "../../../text/words.js";
import { blipAliases, blipEffect, blipName, blipNumbered, removeBlip } from "../blips.js";
import { offerBoobytrap } from "../combat/boobytrap.js";
import { BLIP_TEXT } from "../data/blips.js";
import { ATTACHED_CARDS, CARD_TEXT, CARDS, type Card, isHandCard } from "../data/cards.js";
import { riskOf, takeHandCard } from "../hand.js";
import type { Blip, GameTable, SeatView, SeenBlip, Unit } from "../state.js";
import { whyNotCarry } from "../unit.js";
import { defineFormlessAction, defineUnitAction, whyNotWork } from "./acting.js";

export function payForBlip(table: GameTable, seat: Seat, blip: Blip): void {
  addScore(table, seat, { kind: "mission", amount: 1, reason: `${blip.kind} at ${blipName(blip)}` });
}

/** Spends the action, and returns the blip once it is off the board. It returns nothing if a Boobytrap was sprung. */
function takeBlip(table: GameTable, unit: Unit, number: number): Blip | undefined {
  const blip = blipNumbered(table.state, number);
  unit.actionsLeft--;
  if (offerBoobytrap(table, unit, blip)) return undefined;
  removeBlip(table.state, number);
  return blip;
}

const intelCollected = defineEvent("intel collected", {
  fields: { unit: namedSchema, seat: seatSchema },
  tell: ({ unit, seat }) => `${fullName(unit)} picks up Intel: 1 credit to ${sideName(seat)}.`,
});

/** ME-BLIP-5. */
export const collectIntel = defineFormlessAction("collect intel", {
  fields: { blip: z.int() },
  perform(table, unit, action) {
    const blip = takeBlip(table, unit, action.blip);
    if (!blip) return;
    payForBlip(table, unit.seat, blip);
    table.announce(intelCollected({ unit, seat: unit.seat }));
  },
  events: [intelCollected],
});

function copiesInUse(view: SeatView, seat: Seat, card: Card): number {
  const copiesIn = (cards: readonly string[]): number => cards.filter((each) => each === card).length;
  const own = view.units.concat(view.passengers).filter((unit) => unit.seat === seat);
  return own.reduce((copies, { cards }) => copies + copiesIn(cards), copiesIn(view.own.hand));
}

/** ME-EQ-4, ME-BLIP-10. */
export function whyNotReward(view: SeatView, unit: Unit, reward: Card | "repair"): Reason | undefined {
  if (reward === "repair") return unit.damage > 0 ? undefined : () => `${unit.tag} is not damaged.`;
  if (view.scenario.sheet[reward] === 0) return () => `${reward} is banned in this mission.`;
  if (copiesInUse(view, unit.seat, reward) >= view.scenario.sheet[reward])
    return () => `Every ${reward} on your sheet is already in use.`;
  if (!isHandCard(reward)) return whyNotCarry(unit, reward);
  return unit.body === "core" ? "A core unit can take no card but Ace." : undefined;
}

type Reward = Choice & { readonly value: Card | "repair" };

const REWARDS: readonly Reward[] = [
  { value: "repair", label: "Repair 1 damage" },
  ...CARDS.map((card) => ({ value: card, label: isHandCard(card) ? `${card} (secret)` : card, note: CARD_TEXT[card] })),
];

function rewardField(view: SeatView, unit: Unit): Field<Reward> {
  return choiceOf(`What does ${unit.tag} take from the Cache?`, REWARDS, {
    aliases: ({ label }) => [label],
    whyNot: ({ value }) => whyNotReward(view, unit, value),
  });
}

const cacheOpened = defineEvent("cache opened", {
  fields: { unit: namedSchema, reward: z.enum([...ATTACHED_CARDS, "hand card", "repair"]) },
  tell({ unit, reward }) {
    const card = reward === "hand card" ? "a hand card" : `the ${reward} card`;
    return `${fullName(unit)} opens a Weapons Cache and ${reward === "repair" ? "repairs 1 damage" : `takes ${card}`}.`;
  },
});

/** ME-BLIP-4, ME-BLIP-10. */
export const openCache = defineFormlessAction("open cache", {
  fields: { blip: z.int(), reward: z.enum([...CARDS, "repair"]) },
  perform(table, unit, { blip, reward }) {
    if (!takeBlip(table, unit, blip)) return;
    table.announce(cacheOpened({ unit, reward: isHandCard(reward) ? "hand card" : reward }));
    if (reward === "repair") unit.damage--;
    else if (isHandCard(reward)) takeHandCard(table, unit.seat, reward);
    else unit.cards.push(reward);
  },
  events: [cacheOpened],
});

/** A blip, or else a dropped Arsenal. */
interface Loot {
  readonly at: Square;
  readonly blip?: SeenBlip;
}

function lootName({ at, blip }: Loot): string {
  return blip ? blipName(blip) : `Arsenal at ${formatSquare(at)}`;
}

function whyNotCollect(view: SeatView, unit: Unit, loot: Loot): Reason | undefined {
  const { at, blip } = loot;
  if (blip && !blip.isFaceUp) return () => `Blip ${blip.number} is still face down. End a move next to it to flip it.`;
  const kind = blip?.kind;
  if (kind && kind !== "Intel" && kind !== "Weapons Cache")
    return () => `${kind} can't be picked up: ${blipEffect(view, kind)}.`;
  if (!isTouching(unit.at, at)) return () => `${unit.tag} is not next to ${lootName(loot)}. Move there first.`;
  if (!blip) return whyNotCarry(unit, "Arsenal");
  const isUseless = blip.kind === "Weapons Cache" && !hasOptions(rewardField(view, unit));
  return isUseless ? () => `There is nothing that ${unit.tag} could take from a Cache.` : undefined;
}

function describeLoot(view: SeatView, loot: Loot): Description {
  const kind = loot.blip?.kind;
  if (!kind) return { label: lootName(loot), note: CARD_TEXT.Arsenal, merit: 0.5 };
  const risk = riskOf(view, "a Boobytrap");
  return { label: `${kind} (${lootName(loot)})`, note: dotted(risk, BLIP_TEXT[kind]), risk, merit: 1 };
}

function lootField(view: SeatView, unit: Unit): Field<Loot> {
  const loot = mapped(view.blips, (blip): Loot => ({ at: blip.at, blip }));
  for (const at of new Set(view.droppedArsenals)) loot.push({ at, blip: undefined });
  return {
    kind: "target",
    prompt: `${unit.tag} picks up what?`,
    none: () => `${unit.tag} has nothing to pick up.`,
    candidates: nearestFirst(unit, loot),
    whyNot: (each) => whyNotCollect(view, unit, each),
    value: lootName,
    aliases: ({ at, blip }) => (blip ? blipAliases(blip) : ["Arsenal", formatSquare(at)]),
    describe: (each) => describeLoot(view, each),
  };
}

const arsenalPickedUp = defineUnitEvent("arsenal picked up", (unit) => `${fullName(unit)} picks up an Arsenal.`);

/** ME-ACT-5, ME-EQ-6. Choosing a blip in place of an Arsenal ends in one of the actions above. */
export const pickUp = defineUnitAction("pick up arsenal", {
  id: "pickup",
  label: "Pick up",
  verb: "pickup",
  summary: "1 action: Intel, a Weapons Cache or a dropped Arsenal",
  prompt: "Who picks up?",
  none: "None of your units can pick anything up now.",
  whyNot: (_, unit) => whyNotWork(unit),
  leadsTo: lootField,
  fields: { at: squareSchema },
  *fill(view, unit, { at, blip }) {
    if (!blip) return { at };
    if (blip.kind === "Intel") return collectIntel.of({ unit: unit.tag, blip: blip.number });
    const { value: reward } = yield* choose(rewardField(view, unit));
    return openCache.of({ unit: unit.tag, blip: blip.number, reward });
  },
  perform(table, unit, { at }) {
    unit.actionsLeft--;
    remove(table.state.droppedArsenals, at);
    unit.cards.push("Arsenal");
    table.announce(arsenalPickedUp({ unit }));
  },
  events: [arsenalPickedUp],
});
