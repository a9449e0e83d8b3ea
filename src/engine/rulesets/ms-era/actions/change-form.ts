import { z } from "zod";
import { reasonIf } from "../../../basics/refusal.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { fullName } from "../../../text/piece-names.js";
import { has } from "../data/design.js";
import type { Position, Turn, Unit } from "../state.js";
import { defineUnitAction, whyNotAct } from "./acting.js";

/** The Transform units that have moved, and have since done nothing that their form bears on (ME-CUST-17). */
export function unitsFreeToChangeForm({ units, turn }: Position & { readonly turn: Turn }): Unit[] {
  const { arrival, mayChangeForm } = turn;
  const arrived = arrival?.hasChangedForm ? undefined : arrival?.tag;
  return units.filter((unit) => (unit.tag === arrived || mayChangeForm?.includes(unit.tag)) && has(unit, "Transform"));
}

const changedForm = defineEvent("changed form", {
  fields: { unit: namedSchema, inArmourForm: z.boolean() },
  tell: ({ unit, inArmourForm }) =>
    `${fullName(unit)} changes to ${inArmourForm ? "mobile armour (MA)" : "suit (MS)"} form.`,
});

/** ME-CUST-9, ME-CUST-17. */
export const changeForm = defineUnitAction("change form", {
  id: "transform",
  label: "Change form",
  verb: "use",
  summary: "Free as a Move ends. MA form moves 2 sticks, at −1 melee die",
  urgent: true,
  prompt: "Which unit changes form?",
  none: "Only a Transform unit can change form, as its Move ends.",
  whyNot(view, unit) {
    if (!has(unit, "Transform")) return () => `${unit.tag} doesn't have Transform.`;
    if (unit.aboard !== undefined) return whyNotAct(unit);
    return reasonIf(
      !unitsFreeToChangeForm(view).includes(unit),
      () => `${unit.tag} changes form as a Move ends, once each time. Move it first.`,
    );
  },
  perform(table, unit) {
    const { arrival } = table.state.turn;
    unit.inArmourForm = !unit.inArmourForm;
    if (arrival?.tag === unit.tag) arrival.hasChangedForm = true;
    table.announce(changedForm({ unit, inArmourForm: unit.inArmourForm }));
  },
  events: [changedForm],
});
