import { z } from "zod";
import { best, present } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import type { Field } from "../../../forms/form.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { unitTagged } from "../../../skirmish/units.js";
import { text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { initiativeSchema } from "../attack/checks.js";
import { tellInitiative } from "../attack/wording.js";
import { endLock } from "../combat/damage.js";
import { rollInitiative } from "../combat/deadlock.js";
import type { Armament } from "../forces/design.js";
import type { Unit } from "../state.js";
import { hasAction, weaponOf } from "../unit.js";
import { defineUnitAction } from "./acting.js";

/** GS-M5. */
function whyNotMinorAction(unit: Unit): Reason | undefined {
  if (unit.activity.tookMinorAction) return () => `${unit.tag} has had its one minor action this turn.`;
  return reasonIf(
    !hasAction(unit, "movement"),
    () => `A minor action comes first in a suit's turn, and ${unit.tag} has acted.`,
  );
}

const stood = defineUnitEvent("stood", (unit) => `${fullName(unit)} stands up.`);

/** GS-M3, GS-K4. */
export const stand = defineUnitAction("stand", {
  id: "stand",
  label: "Stand",
  verb: "use",
  summary: 'A minor action: it can then move 3"',
  urgent: true,
  prompt: "Which suit stands?",
  none: "No suit of yours can stand up now.",
  whyNot: (_, unit) =>
    reasonIf(unit.posture === "standing", () => `${unit.tag} is already standing.`) ?? whyNotMinorAction(unit),
  perform(table, unit) {
    unit.posture = "standing";
    unit.activity.tookMinorAction = true;
    table.announce(stood({ unit }));
  },
  events: [stood],
});

const knelt = defineUnitEvent("knelt", (unit) => `${fullName(unit)} kneels.`);

/** GS-M3, GS-M6. */
export const kneel = defineUnitAction("kneel", {
  id: "kneel",
  label: "Kneel",
  verb: "use",
  summary: "Free. Shots at it are −1, but it can't move, charge or dodge",
  prompt: "Which suit kneels?",
  none: "No suit of yours can kneel now.",
  whyNot: (_, unit) =>
    reasonIf(unit.posture !== "standing", () => `${unit.tag} is ${unit.posture}.`) ??
    reasonIf(unit.lock !== undefined, () => `${unit.tag} can't kneel in a deadlock.`) ??
    reasonIf(!hasAction(unit, "ranged"), () => `${unit.tag} can kneel only before it shoots or fights.`),
  perform(table, unit) {
    unit.posture = "kneeling";
    unit.activity.step = "ranged";
    table.announce(knelt({ unit }));
  },
  events: [knelt],
});

function spentWeaponField(unit: Unit): Field<Armament> {
  const isSpent = ({ charges, energy }: Armament): boolean => charges !== energy;
  return {
    kind: "weapon",
    prompt: "Reload which weapon?",
    none: `${unit.tag} has no weapon that is short of energy.`,
    candidates: unit.weapons,
    whyNot: (weapon) => reasonIf(!isSpent(weapon), () => `${unit.tag}'s ${weapon.name} needs no reloading.`),
    usual: best(unit.weapons.filter(isSpent), ({ charges = 0 }) => -charges),
    value: ({ id }) => id,
    aliases: ({ name }) => [name],
    describe: ({ name, charges, energy }) => ({ label: name, note: `energy ${charges} of ${energy}` }),
  };
}

const reloaded = defineEvent("reloaded", {
  fields: { unit: namedSchema, weapon: z.string() },
  tell: ({ unit, weapon }) => `${fullName(unit)} reloads its ${weapon}.`,
});

/** GS-S6, GS-S7. */
export const reload = defineUnitAction("reload", {
  id: "reload",
  label: "Reload",
  verb: "use",
  summary: "A minor action: it can then move 3\", and can't aim",
  prompt: "Which suit reloads?",
  none: "No suit of yours can reload now.",
  whyNot: (_, unit) => whyNotMinorAction(unit),
  leadsTo: (_, unit) => spentWeaponField(unit),
  fields: { weapon: z.string() },
  fill: (_view, _unit, weapon) => ({ weapon: weapon.id }),
  perform(table, unit, action) {
    const weapon = weaponOf(unit, action.weapon);
    weapon.charges = weapon.energy;
    unit.activity.tookMinorAction = true;
    table.announce(reloaded({ unit, weapon: weapon.name }));
  },
  events: [reloaded],
});

function whyNotLeaveLock(unit: Unit): Reason | undefined {
  if (!unit.lock) return () => `${unit.tag} is not in a deadlock.`;
  const canTry = hasAction(unit, "movement") && !unit.activity.triedLock && !unit.activity.tookMinorAction;
  return reasonIf(!canTry, () => `${unit.tag} can try to leave a deadlock once a turn, before it does anything else.`);
}

const lockTested = defineEvent("lock tested", {
  fields: { own: initiativeSchema, other: initiativeSchema },
  tell({ own, other }) {
    const isFree = own.total > other.total;
    return [
      ...tellInitiative("Initiative", [own, other], isFree ? own.unit : other.unit),
      text(`${own.unit.tag} ${isFree ? "breaks" : "fails to break"} the deadlock.`),
    ];
  },
});

/** GS-C13. */
export const leaveLock = defineUnitAction("leave lock", {
  id: "unlock",
  label: "Leave deadlock",
  verb: "use",
  summary: "The parrier lets go. The other suit must win an initiative check",
  urgent: true,
  prompt: "Which suit?",
  none: "No suit of yours can leave a deadlock now.",
  whyNot: (_, unit) => whyNotLeaveLock(unit),
  perform(table, unit) {
    const lock = present(unit.lock, "a deadlock");
    unit.activity.triedLock = true;
    if (!lock.isParrier) {
      const own = rollInitiative(table, unit);
      const other = rollInitiative(table, unitTagged(table.state, lock.with));
      table.announce(lockTested({ own, other }));
      if (own.total <= other.total) return;
    }
    endLock(table, unit);
  },
  events: [lockTested],
});
