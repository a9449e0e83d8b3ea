import { sideName } from "../../../basics/seat.js";
import { formatFacing } from "../../../board/facing.js";
import { formatSquare } from "../../../board/square.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { allNamed } from "../../../text/names.js";
import { uncutName } from "../../../text/piece-names.js";
import { count, dotted, listOf } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { ROSTER } from "../data/roster.js";
import { TRAIT_RULES } from "../data/traits.js";
import { pilotName, suitNamed } from "../forces/design.js";
import { DESIGN_NOTE } from "../forces/frames.js";
import { describeBlade, describeGun } from "../forces/profiles.js";
import type { Activation, Unit, View } from "../state.js";
import { actorOf, engagedWith, healthOf, mayActNow, turnLeft } from "../unit.js";

function designLines(design: Design): Line[] {
  const { shooting, evade, melee, move, save, blade, role, frame, performance, sensors, points } = design;
  return [
    text(
      dotted(
        `Shooting ${shooting}`,
        `Evade +${evade}`,
        `Melee ${melee}`,
        `Move ${move}"`,
        save > 0 && `Armor Save +${save}`,
      ),
    ),
    ...design.guns.map((gun) => text(`${gun.name}: ${describeGun(gun)}`)),
    text(`${blade.name}: ${describeBlade(blade)}`),
    ...design.traits.map((trait) => text(`${trait}: ${TRAIT_RULES[trait].text}`)),
    note(
      dotted(
        role,
        `${pilotName(design.pilot)} pilot`,
        design.namedPilot,
        `Frame ${frame}`,
        `Performance ${performance}`,
        `Sensors ${sensors}"`,
        `${points} points`,
      ),
    ),
    ...(design.isDesigned ? [note(DESIGN_NOTE)] : []),
  ];
}

/** What the unit has declared and not yet used. */
export function describeDeclarations({ aim, focus, strike, hasGambitShot, repeat, commands }: Activation): string {
  return dotted(
    aim > 0 && `Aim +${aim}`,
    focus > 0 && `Focus +${focus}`,
    strike > 0 && `Decisive Strike +${count(strike, "Hit")}`,
    hasGambitShot && "Gambit +1 Shot",
    commands.includes("All-Out Attack") && "each weapon fires once with no Action",
    repeat && `a free attack with its ${repeat.weapon}`,
  );
}

function conditionLines(view: View, unit: Unit): Line[] {
  const { challenge, returnFire, activation } = view;
  const engaged = engagedWith(view, unit).map(({ tag }) => tag);
  const conditions = [
    mayActNow(view, unit) ? `${turnLeft(actorOf(view, unit))} left` : unit.hasActivated && "Has acted this round",
    activation && view.turn.active === unit.tag && describeDeclarations(activation),
    engaged.length > 0 && `Engaged with ${listOf(engaged)}`,
    returnFire?.units.includes(unit.tag) && `Return Fire: attacked by ${returnFire.attacker}`,
    challenge?.includes(unit.tag) && `Challenge: ${listOf(challenge)} must attack each other when able`,
    unit.timed.length > 0 && `Until its next turn: ${listOf(unit.timed)}`,
    unit.emptied.length > 0 && `Used up: ${listOf(unit.emptied)}`,
  ];
  return conditions.flatMap((condition) => (condition ? [text(condition)] : []));
}

export function unitCard(view: View | undefined, name: string): Line[] {
  const [unit] = allNamed(name, view?.units ?? [], ({ tag }) => [tag]);
  if (view && unit) {
    return [
      heading(dotted(uncutName(unit), sideName(unit.seat))),
      text(dotted(formatSquare(unit.at), `facing ${formatFacing(unit.facing)}`, healthOf(unit))),
      ...conditionLines(view, unit),
      ...designLines(unit),
    ];
  }
  const [unplaced] = allNamed(name, view?.own?.plan ?? [], ({ tag }) => [tag]);
  const design = unplaced ?? suitNamed(name, view?.scenario.roster ?? ROSTER, "a unit on the board or the roster");
  return [heading(dotted(design.name, `${design.hp} HP`)), ...designLines(design)];
}
