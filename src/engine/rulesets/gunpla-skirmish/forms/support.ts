import { best } from "../../../basics/lists.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import type { Action } from "../actions.js";
import type { Armament, Unit } from "../state.js";
import { isBy } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

/** GS-M5. */
export function whyNotMinorAction(unit: Unit): string | undefined {
  if (unit.activity.tookMinorAction) return `${unit.tag} has had its one minor action this turn.`;
  return isBy(unit, "movement") ? undefined : `A minor action comes first in a suit's turn, and ${unit.tag} has acted.`;
}

function* fillStand(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    unit.posture === "standing" ? `${unit.tag} is already standing.` : whyNotMinorAction(unit);
  const unit = yield* choose(
    unitField(view, { prompt: "Which suit stands?", none: "No suit of yours can stand up now.", whyNot }),
  );
  return { type: "stand", unit: unit.tag };
}

/** GS-M3, GS-K4. */
export function standForm(view: SeatView): Form<Action> {
  return {
    id: "stand",
    label: "Stand",
    verb: "use",
    summary: 'A minor action: it can then move 3"',
    urgent: true,
    fill: () => fillStand(view),
  };
}

function* fillKneel(view: SeatView): Filling<Action> {
  function whyNot(unit: Unit): string | undefined {
    if (unit.posture !== "standing") return `${unit.tag} is ${unit.posture}.`;
    if (unit.lock) return `${unit.tag} can't kneel in a deadlock.`;
    return isBy(unit, "ranged") ? undefined : `${unit.tag} can kneel only before it shoots or fights.`;
  }
  const unit = yield* choose(
    unitField(view, { prompt: "Which suit kneels?", none: "No suit of yours can kneel now.", whyNot }),
  );
  return { type: "kneel", unit: unit.tag };
}

/** GS-M3, GS-M6. */
export function kneelForm(view: SeatView): Form<Action> {
  return {
    id: "kneel",
    label: "Kneel",
    verb: "use",
    summary: "Free. Shots at it are −1, but it can't move, charge or dodge",
    fill: () => fillKneel(view),
  };
}

function spentWeaponField(unit: Unit): Field<Armament> {
  const isSpent = ({ charges, energy }: Armament): boolean => charges !== energy;
  return {
    kind: "weapon",
    prompt: "Reload which weapon?",
    none: `${unit.tag} has no weapon that is short of energy.`,
    candidates: unit.weapons,
    whyNot: (weapon) => (isSpent(weapon) ? undefined : `${unit.tag}'s ${weapon.name} needs no reloading.`),
    usual: best(unit.weapons.filter(isSpent), ({ charges = 0 }) => -charges),
    value: ({ id }) => id,
    aliases: ({ name }) => [name],
    describe: ({ name, charges, energy }) => ({ label: name, note: `energy ${charges} of ${energy}` }),
  };
}

function* fillReload(view: SeatView): Filling<Action> {
  const none = "No suit of yours can reload now.";
  const unit = yield* choose(
    unitField(view, { prompt: "Which suit reloads?", none, whyNot: whyNotMinorAction, leadsTo: spentWeaponField }),
  );
  const weapon = yield* choose(spentWeaponField(unit));
  return { type: "reload", unit: unit.tag, weapon: weapon.id };
}

/** GS-S6, GS-S7. */
export function reloadForm(view: SeatView): Form<Action> {
  return {
    id: "reload",
    label: "Reload",
    verb: "use",
    summary: "A minor action: it can then move 3\", and can't aim",
    fill: () => fillReload(view),
  };
}

/** GS-C13. */
export function whyNotLeaveLock(unit: Unit): string | undefined {
  if (!unit.lock) return `${unit.tag} is not in a deadlock.`;
  const canTry = isBy(unit, "movement") && !unit.activity.triedLock && !unit.activity.tookMinorAction;
  return canTry ? undefined : `${unit.tag} can try to leave a deadlock once a turn, before it does anything else.`;
}

function* fillLeaveLock(view: SeatView): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Which suit?",
      none: "No suit of yours can leave a deadlock now.",
      whyNot: whyNotLeaveLock,
    }),
  );
  return { type: "leave lock", unit: unit.tag };
}

export function leaveLockForm(view: SeatView): Form<Action> {
  return {
    id: "unlock",
    label: "Leave deadlock",
    verb: "use",
    summary: "The parrier lets go. The other suit must win an initiative check",
    urgent: true,
    fill: () => fillLeaveLock(view),
  };
}
