import { sideName } from "../../../basics/seat.js";
import { formatFacing } from "../../../board/facing.js";
import { formatSquare } from "../../../board/square.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { theOneNamed } from "../../../text/names.js";
import { uncutName } from "../../../text/piece-names.js";
import { count, dotted, listOf } from "../../../text/words.js";
import { assaultPool } from "../attack/assault.js";
import { describeDice } from "../attack/wording.js";
import { KNOCKOUT_TEXT } from "../combat/damage.js";
import { ITEM_RULES } from "../data/items.js";
import { ROSTER } from "../data/roster.js";
import { costOf, isInfantry, rosterNames, tallied } from "../forces/design.js";
import { gaitOf } from "../movement/ways.js";
import type { Fighter, Unit, View } from "../state.js";
import { fighterOf, profileOf } from "../unit.js";

function describeGait(fighter: Fighter): string {
  const { inches, turn } = gaitOf(fighter);
  if (isInfantry(fighter)) return `Jumps ${inches}" over anything, and faces all round.`;
  return `Moves ${inches}", ${turn === undefined ? "turning freely" : `with one turn of up to ${turn}°`}.`;
}

function designLines(fighter: Fighter): Line[] {
  const items = [...new Set(fighter.weapons.map(({ item }) => item))];
  return [
    text(profileOf(fighter)),
    text(`${describeGait(fighter)} Assault: ${describeDice(assaultPool(fighter))}.`),
    note(dotted(count(costOf(fighter), "point"), ...items.map((item) => `${item}: ${ITEM_RULES[item].effect}`))),
  ];
}

function conditionLines({ strikes, round }: View, unit: Unit): Line[] {
  const place = `${sideName(unit.seat)}, at ${formatSquare(unit.at)}`;
  const actions = unit.actionsLeft > 0 ? `${count(unit.actionsLeft, "action")} left` : "has activated";
  const incoming = strikes.filter(({ target }) => target === unit.tag);
  return [
    text(dotted(place, !isInfantry(unit) && `facing ${formatFacing(unit.facing)}`, round > 0 && actions)),
    ...unit.knockouts.map((knockout) => text(`${knockout}: it ${KNOCKOUT_TEXT[knockout]}.`)),
    ...(unit.lost.length > 0 ? [text(`It has lost ${listOf(tallied(unit.lost))}.`)] : []),
    ...(unit.isReadied ? [text("Its swarms are readied against this round's missiles.")] : []),
    ...incoming.map(({ firer, kind, dice }) => text(`Incoming: ${dice} dice of ${kind} missiles from ${firer.tag}.`)),
  ];
}

export function unitCard(view: View | undefined, name: string): Line[] {
  const unit = view?.units.find(({ tag }) => tag === name);
  if (view && unit) return [heading(uncutName(unit)), ...conditionLines(view, unit), ...designLines(unit)];
  const design = theOneNamed(name, view?.scenario.roster ?? ROSTER, rosterNames, "a MechAttack unit");
  return [heading(design.name), ...designLines(fighterOf(design))];
}
