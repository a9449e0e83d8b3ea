import { present } from "../../../basics/lists.js";
import { sideName } from "../../../basics/seat.js";
import { formatSquare, square } from "../../../board/square.js";
import { fullName } from "../../../skirmish/pieces.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { dotted, listOf } from "../../../text/words.js";
import { describeWeapon } from "../attack/wording.js";
import {
  usualStance,
  whyNotAssault,
  whyNotCharge,
  whyNotChargeShort,
  whyNotMelee,
  whyNotShoot,
} from "../combat/targets.js";
import { ARMOURY } from "../data/armoury.js";
import { HANGAR, PILOTS } from "../data/roster.js";
import { describePilot } from "../forces/design.js";
import { suitNamed } from "../forces/notation.js";
import { canBurn } from "../movement/routes.js";
import type { Armament, Unit } from "../state.js";
import { engagedWith, isBy, isGun, isHandHeld, isRevealed, newUnit, whyNotDodge } from "../unit.js";
import type { Position, View } from "../view.js";

/** Its damage and posture, or nothing for an unhurt suit on its feet. */
export function conditionOf(unit: Unit): string {
  const { wreck, lost, posture, lock } = unit;
  if (wreck) return wreck.kind === "critical" ? "Critically Disabled" : `Meltdown after round ${wreck.lastRound}`;
  const limbs = lost.filter((part) => part !== "cockpit");
  const states = [
    unit.torsoHits > 0 && "torso damaged",
    limbs.length > 0 && `no ${listOf(limbs, "or")}`,
    isRevealed(unit) && "cockpit Revealed",
    posture !== "standing" && posture,
    lock && `deadlocked with ${lock.with}`,
  ];
  return states.filter(Boolean).join(", ");
}

/** GS-G5. Once its Movement is over, only those that it has a target for. */
export function actionsLeft(position: Position, unit: Unit): string[] {
  if (isBy(unit, "movement"))
    return [
      "move",
      ...(unit.weapons.some(isGun) ? ["shoot"] : []),
      ...(unit.weapons.some(isHandHeld) ? ["melee"] : []),
    ];
  const hasTarget = (whyNot: (target: Unit) => string | undefined): boolean =>
    position.units.some((target) => !whyNot(target));
  const canShoot =
    isBy(unit, "ranged") && hasTarget((target) => whyNotShoot(position, unit, target, usualStance(unit)));
  const shots = canShoot ? ["shoot"] : [];
  if (whyNotAssault(unit)) return shots;
  if (hasTarget((target) => whyNotMelee(position, unit, target))) return [...shots, "melee"];
  const canCharge = !whyNotCharge(position, unit) && hasTarget((target) => whyNotChargeShort(position, unit, target));
  return canCharge ? [...shots, "charge part of the way"] : shots;
}

export function nextActions(position: Position, unit: Unit): string {
  return actionsLeft(position, unit).join(", ") || "done";
}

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
  const title = heading(dotted(fullName(unit), sideName(unit.seat), formatSquare(unit.at), `${unit.points} points`));
  if (unit.wreck) return [title, text(dotted(conditionOf(unit), "out of action", `blast ${unit.blast}"`))];
  const enemies = engagedWith(view, unit).map(({ tag }) => tag);
  const hindrance = whyNotDodge(unit);
  const items = view.scenario.equipment.filter(({ name }) => unit.equipment.includes(name));
  return [
    title,
    text(
      dotted(
        `Condition: ${conditionOf(unit) || "undamaged"}`,
        enemies.length > 0 && `engaged with ${listOf(enemies)}`,
        hindrance && `can't dodge (${hindrance})`,
        view.turn.number === 0 || canBurn(view, unit)
          ? "Thruster Burn ready"
          : `Thruster Burn from round ${unit.burnsFrom}`,
      ),
    ),
    text(dotted(`${unit.pilot.name} pilot`, describePilot(unit.pilot))),
    ...designLines(unit),
    ...items.map(({ name, effect }) => note(`${name}: ${effect}`)),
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
    note("These figures are Sortie's stand-ins: the author's hangar was not found."),
  ];
}
