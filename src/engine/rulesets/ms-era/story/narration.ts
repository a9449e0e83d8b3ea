import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { fullName } from "../../../skirmish/pieces.js";
import { narrateForce, narrateSetUp } from "../../../skirmish/set-up/narration.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { capitalised, count, dotted, listOf } from "../../../text/words.js";
import { attackHeading, hitsLeftSentence, tellExchange } from "../attack/wording.js";
import type { Event, EventOf, MusteredUnit } from "../events.js";
import { describeHandCard } from "./secrets.js";

export function narrate(event: Event): Line[] {
  switch (event.type) {
    case "mission news":
      return [...event.lines];
    case "force chosen":
    case "deployed":
      return narrateSetUp(event);
    case "force shown":
      return narrateForce(event.seat, event.units.map(describeMustered), count(event.handSize, "hand card"));
    case "rolled for first turn":
      return [
        text(`${sideName(event.first)} goes first.`),
        note(dotted(...event.rolls.map((dice, seat) => `${sideName(seat)} rolled ${dice.join(" ")}`))),
      ];

    case "attack declared":
      return [tellAttack(event)];
    case "shield chosen": {
      const choice = event.takesDie ? "takes the Shield die, and gives up" : "leaves the Shield die, to keep";
      return [note(`${event.unit.tag} ${choice} its counter-hits.`)];
    }
    case "dice compared":
      return tellExchange(event);
    case "shield lost":
      return [text(`${event.unit.tag} loses a Shield in place of 1 hit.`)];
    case "sacrificed":
      return [
        text(
          `${fullName(event.unit)} sacrifices itself for ${event.saves.tag}, cancelling ${count(event.cancels, "hit")}.`,
        ),
      ];
    case "damaged":
      return tellDamage(event);
    case "destroyed":
      return tellDestruction(event);
    case "captured":
      // The mission words it, with what it pays.
      return [];
    case "arsenal dropped":
      return [note(`${event.unit.tag}'s Arsenal lies at ${formatSquare(event.at)}.`)];
    case "arsenal spent":
      return [note(`${event.unit.tag} has spent its Arsenal.`)];
    case "core launched":
      return [text(tellCoreLaunch(event))];
    case "resources destroyed":
      return [text(`The Resources at ${event.blip} are destroyed.`)];

    case "moved":
      return tellMove(event);
    case "held":
      return [text(`${fullName(event.unit)} holds its ground.`)];
    case "withdrew":
      return [text(tellWithdrawal(event))];
    case "changed form":
      return [
        text(`${fullName(event.unit)} changes to ${event.inArmourForm ? "mobile armour (MA)" : "suit (MS)"} form.`),
      ];
    case "loaded":
      return [text(`${fullName(event.transport)} takes ${fullName(event.unit)} aboard.`)];
    case "set down":
      return [text(`${fullName(event.unit)} is set down at ${formatSquare(event.at)}.`)];
    case "flipped":
      return [
        heading(`${event.unit.tag} flips blip ${event.blip}: ${event.kind}`),
        note(`${capitalised(event.effect)}.`),
      ];
    case "scanned":
      return [text(`${fullName(event.unit)} scans blip ${event.blip}.`)];
    case "scan result":
      return [text(`Blip ${event.blip} at ${formatSquare(event.at)} is ${event.kind}: ${event.effect}.`)];
    case "intel collected":
      return [text(`${fullName(event.unit)} picks up Intel: 1 credit to ${sideName(event.seat)}.`)];
    case "cache opened":
      return [text(`${fullName(event.unit)} opens a Weapons Cache and ${tellReward(event.reward)}.`)];
    case "arsenal picked up":
      return [text(`${fullName(event.unit)} picks up an Arsenal.`)];
    case "transferred":
      return [text(`${fullName(event.unit)} hands its ${event.card} to ${fullName(event.to)}.`)];
    case "repair rolled":
      return tellRepair(event);
    case "resources worked":
      return [
        heading(`${fullName(event.unit)} works the Resources`),
        repairRoll(event),
        text(event.isPaid ? `1 credit to ${sideName(event.seat)}.` : `It needed a ${event.needs} or more: no credit.`),
      ];
    case "turn ended":
      return [note(`${sideName(event.seat)} ends the turn.`)];

    case "card taken":
      return [text(`You hold ${describeHandCard(event.card)}`)];
    case "card played":
      return tellCardPlayed(event);
    case "card held back":
      return [text(`Your ${event.card} stayed in your hand at blip ${event.blip}.`), note(whyHeldBack(event))];
    case "arrived":
      return [text(`${fullName(event.unit)} appears at ${formatSquare(event.at)}.`)];
  }
}

function describeMustered(unit: MusteredUnit): string {
  return dotted(`${fullName(unit)}${unit.isCommand ? " (command)" : ""}`, unit.profile, unit.cards.join(", "));
}

/** ME-EQ-13. A Boobytrap's victim has just chosen a reward, and must learn that it is not coming. */
function tellCardPlayed({ seat, card }: EventOf<"card played">): Line[] {
  if (card !== "Boobytrap") return [heading(`${sideName(seat)} plays ${card}!`)];
  return [
    heading(`${sideName(seat)} plays Boobytrap: the blip gives nothing`),
    note("The action is spent, and the card, repair or credit that it was for is not received."),
  ];
}

/** The event does not record which of the conditions failed. */
function whyHeldBack({ card, enemy }: EventOf<"card held back">): string {
  return card === "Ambush"
    ? `To ambush ${enemy.tag} you needed a unit that no enemy could see, and by default even odds of a hit. See /orders.`
    : `It did not spring on ${enemy.tag}. By default it waits for Intel or a Cache. See /orders.`;
}

function tellAttack({ style, attacker, target, from }: EventOf<"attack declared">): Line {
  const inPassing = from === undefined ? "" : ` as it passes ${formatSquare(from)}`;
  return heading(`${attackHeading(style, attacker, target)}${inPassing}`);
}

function tellMove({ unit, from, to, moves, isBogged }: EventOf<"moved">): Line[] {
  const journey = `${formatSquare(from)} → ${formatSquare(to)}`;
  return [
    text(`${fullName(unit)} moves ${moves > 1 ? "twice, " : ""}${journey}.`),
    ...(isBogged ? [note("Water ends its movement.")] : []),
  ];
}

function tellWithdrawal({ unit, passengers }: EventOf<"withdrew">): string {
  const cargo = passengers.length > 0 ? `, with ${listOf(passengers.map(fullName))} aboard` : "";
  return `${fullName(unit)} leaves the board for good${cargo}.`;
}

function tellCoreLaunch({ unit, at, keepsAce }: EventOf<"core launched">): string {
  const cargo = keepsAce ? " with the Ace" : "";
  return `A core unit, ${unit.tag}, escapes to ${formatSquare(at)}${cargo}.`;
}

function tellDamage(event: EventOf<"damaged">): Line[] {
  const losses = [
    ...(event.losesFunnels ? ["its Funnels"] : []),
    ...(event.clearsRevenge ? ["its Revenge markers"] : []),
  ];
  const left = hitsLeftSentence(event.unit, event.hitsLeft, event.defence);
  return [text(left), ...(losses.length > 0 ? [note(`It loses ${listOf(losses)}.`)] : [])];
}

function tellDestruction({ unit, paid, avenged }: EventOf<"destroyed">): Line[] {
  const payment = paid ? `: ${count(paid.credits, "credit")} to ${sideName(paid.seat)}` : "";
  return [
    text(`💥 ${fullName(unit)} is destroyed${payment}.`),
    ...(avenged ? [note(`${avenged.tag} takes a Revenge marker: +1 die to attacks on it until it is damaged.`)] : []),
  ];
}

function tellReward(taken: EventOf<"cache opened">["reward"]): string {
  if (taken === "repair") return "repairs 1 damage";
  return taken === "hand card" ? "takes a hand card" : `takes the ${taken} card`;
}

function repairRoll({ dice, needs }: { readonly dice: readonly number[]; readonly needs: number }): Line {
  return { kind: "dice", rolls: [{ label: "Repair", dice: dice.map((face) => ({ face, deciding: face >= needs })) }] };
}

function tellRepair(event: EventOf<"repair rolled">): Line[] {
  const { unit, patient, needs } = event;
  const failure = `It needed a ${needs === 6 ? "6" : "5 or 6"}: nothing is repaired.`;
  return [
    heading(`${fullName(unit)} repairs ${patient.tag === unit.tag ? "itself" : fullName(patient)}`),
    repairRoll(event),
    text(
      event.repaired > 0
        ? `${event.repaired} damage repaired. ${hitsLeftSentence(patient, event.hitsLeft, event.defence)}`
        : failure,
    ),
  ];
}
