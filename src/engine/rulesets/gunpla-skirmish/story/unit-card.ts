import { present } from "../../../basics/lists.js";
import { sideName } from "../../../basics/seat.js";
import { formatSquare, square } from "../../../board/square.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { listOfTags, uncutName } from "../../../text/piece-names.js";
import { dotted } from "../../../text/words.js";
import { ARMOURY } from "../data/armoury.js";
import { HANGAR, PILOTS } from "../data/roster.js";
import { type Armament, DESIGN_NOTE, describePilot, describeWeapon } from "../forces/design.js";
import { suitNamed } from "../forces/notation.js";
import { canBurn } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { conditionOf, engagedWith, newUnit, whyNotDodge } from "../unit.js";

function weaponLine(weapon: Armament): Line {
  const { name, mount, charges, energy, strength } = weapon;
  return text(
    dotted(
      `${name} (${mount})`,
      describeWeapon(weapon),
      energy !== undefined && `energy ${charges} of ${energy}`,
      strength !== undefined && `ES ${strength}`,
    ),
  );
}

function designLines({ mobility, armour, blast, isAssaulter, weapons }: Unit): Line[] {
  return [
    text(dotted(`Mobility ${mobility}`, `armour ${armour}`, `blast ${blast}"`, isAssaulter && "Assaulter Unit")),
    ...weapons.map(weaponLine),
  ];
}

function boardUnitCard(view: View, unit: Unit): Line[] {
  const title = heading(dotted(uncutName(unit), sideName(unit.seat), formatSquare(unit.at), `${unit.points} points`));
  if (unit.wreck) return [title, text(dotted(conditionOf(unit), "out of action", `blast ${unit.blast}"`))];
  const enemies = engagedWith(view, unit);
  const hindrance = whyNotDodge(unit);
  const items = view.scenario.equipment.filter(({ name }) => unit.equipment.includes(name));
  return [
    title,
    text(
      dotted(
        `Condition: ${conditionOf(unit) || "undamaged"}`,
        enemies.length > 0 && `engaged with ${listOfTags(enemies)}`,
        hindrance && `can't dodge (${hindrance})`,
        view.round === 0 || canBurn(view, unit) ? "Thruster Burn ready" : `Thruster Burn from round ${unit.burnsFrom}`,
      ),
    ),
    text(dotted(`${unit.pilot.name} pilot`, describePilot(unit.pilot))),
    ...designLines(unit),
    ...items.map(({ name, effect }) => note(`${name}: ${effect}`)),
    ...(unit.isDesigned ? [note(DESIGN_NOTE)] : []),
  ];
}

export function unitCard(view: View | undefined, name: string): Line[] {
  const unit = view?.units.find(({ tag }) => tag === name);
  if (view && unit) return boardUnitCard(view, unit);
  const suit = suitNamed(view?.scenario.hangar ?? HANGAR, name);
  const design = { suit, pilot: present(PILOTS[0], "a pilot"), equipment: [] };
  return [
    heading(dotted(suit.name, `${suit.points} points, without a pilot`)),
    ...designLines(newUnit(design, view?.scenario.armoury ?? ARMOURY, { tag: "", seat: 0, at: square(0, 0) })),
    note("These figures are Sortie's stand-ins: the author's list of suits was not found."),
  ];
}
