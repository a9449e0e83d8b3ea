import { sideName } from "../../../basics/seat.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { allNamed, theOneNamed } from "../../../text/names.js";
import { fullName, uncutName } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { allTargets, isUnit } from "../attack/targets.js";
import { BLIP_TEXT } from "../data/blips.js";
import { CARD_TEXT } from "../data/cards.js";
import { CUSTOMISATION_RULES } from "../data/customisations.js";
import type { Design } from "../data/design.js";
import { isStandIn, ROSTER } from "../data/roster.js";
import { moveLength } from "../movement/routes.js";
import { formatSticks, isWading, STICK } from "../movement/terrain.js";
import type { Unit, View } from "../state.js";
import { healthOf, hitsLeft, passengersOf, placeOf } from "../unit.js";

const BODY_NOTES: Readonly<Record<Design["body"], string>> = {
  suit: "Mobile suit: it jumps and stands on woods, ruins and buildings.",
  tank: "Tank: it can't jump or stand on terrain.",
  vehicle: "Not a mobile suit: it can't stand on terrain.",
  core: "Core unit: it can't repair, and takes no card but Ace.",
  turret: "Turret: it can only shoot.",
};

const PRIZE_NOTES: Readonly<Record<NonNullable<Unit["prize"]>, string>> = {
  "stolen unit": "The stolen unit: 4 credits if it leaves by the exit, or 3 to whoever deals its last hit in melee.",
  shuttle: "The shuttle: it never moves. Only Artillery, or a unit with an Arsenal within 1 stick, can shoot it.",
  "mobile armour": "Each hit on it pays 1 credit, and destroying it pays no more.",
};

function designLines(design: Design): Line[] {
  return [
    text(
      dotted(
        `Ranged ${design.ranged}`,
        `Melee ${design.melee}`,
        `Defence ${design.defence}`,
        count(design.cost, "point"),
      ),
    ),
    ...design.customisations.map(({ name }) => text(`${name}: ${CUSTOMISATION_RULES[name].text}`)),
  ];
}

/** A player who knows the author's charts should not take our figures for his (ME-UNIT-2, ME-FORCE-2). */
function provenanceOf(design: Design): Line[] {
  if (isStandIn(design)) return [note("Its base and cost are our stand-ins: the author's chart was not recovered.")];
  return design.base === 1 ? [note("Its Ranged, Melee and Defence are our stand-ins for the author's base 1.")] : [];
}

function conditionLines(view: View, unit: Unit): Line[] {
  const passengers = passengersOf(view, unit).map(fullName);
  const conditions = [
    unit.prize !== undefined && PRIZE_NOTES[unit.prize],
    unit.damage > 0 && `Damage ${unit.damage}: that many fewer dice to attack and defend`,
    unit.damage > 0 && hitsLeft(unit) === 1 && "Desperation: +1 die when it attacks in melee",
    unit.revengeMarkers > 0 &&
      `Revenge ${unit.revengeMarkers}: that many more dice in attacks on it, until it is damaged`,
    unit.tragedies > 0 && `Tragedy ${unit.tragedies}: that many more dice in its next attack`,
    unit.inArmourForm && "In MA form",
    unit.aboard === undefined && isWading(view, unit) && "In water: cover, −1 melee die, and one Move a turn",
    passengers.length > 0 && `Carrying ${passengers.join(", ")}`,
  ];
  return conditions.filter((condition) => condition !== false).map(text);
}

function boardUnitCard(view: View, unit: Unit): Line[] {
  const isPlaying = view.turn.number > 0 && view.turn.seat === unit.seat;
  const reach = `A Move is ${formatSticks(moveLength(unit))} (${STICK} squares to a stick).`;
  const mobility = unit.body === "turret" ? BODY_NOTES.turret : `${BODY_NOTES[unit.body]} ${reach}`;
  return [
    heading(dotted(uncutName(unit), `${sideName(unit.seat)}${unit.isCommand ? " command unit" : ""}`)),
    text(dotted(placeOf(unit), healthOf(unit), isPlaying && `${count(unit.actionsLeft, "action")} left`)),
    ...designLines(unit),
    ...unit.cards.map((card) => text(`${card}: ${CARD_TEXT[card]}`)),
    ...conditionLines(view, unit),
    ...(unit.prize === "shuttle" ? [] : [note(mobility)]),
  ];
}

export function unitCard(view: View | undefined, name: string): Line[] {
  const [piece] = allNamed(name, view ? [...allTargets(view), ...view.passengers] : [], ({ tag }) => [tag]);
  if (view && piece) {
    return isUnit(piece)
      ? boardUnitCard(view, piece)
      : [heading(fullName(piece)), text(`Defends with 1 die; ${BLIP_TEXT.Resources}.`)];
  }
  const design = theOneNamed(
    name,
    view?.scenario.roster ?? ROSTER,
    (each) => [each.name],
    "a unit on the board or the roster",
  );
  return [
    heading(dotted(design.name, `base ${design.base}`)),
    ...designLines(design),
    note(BODY_NOTES[design.body]),
    ...provenanceOf(design),
  ];
}
