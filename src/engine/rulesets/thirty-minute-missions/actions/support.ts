import { z } from "zod";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { rollOne } from "../../../core/table.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { whyNotPay } from "../attack/targets.js";
import { PHALANX, SP_DIE } from "../data/figures.js";
import type { SeatView } from "../state.js";
import { activate, defineUnitAction, needsAbility } from "./acting.js";

const boughtSp = defineEvent("bought sp", {
  fields: { unit: namedSchema, face: z.int(), sp: z.int(), ap: z.int() },
  tell: ({ unit, face, sp, ap }) => [
    text(`${fullName(unit)} gains ${face} SP for 1 AP.`),
    note(`It has ${sp} SP, and its side ${ap} AP.`),
  ],
});

function whyNoAp({ turn }: SeatView): Reason | undefined {
  return reasonIf(turn.ap === 0, "You have no AP left this turn.");
}

/** TMM-T2. */
export const buySp = defineUnitAction("buy sp", {
  id: "sp",
  label: "Buy SP",
  verb: "use",
  summary: `1 AP for another d${SP_DIE} of SP`,
  urgent: true,
  prompt: "For which unit?",
  none: (view) => whyNoAp(view) ?? "Every unit has had its turn.",
  whyNot: whyNoAp,
  perform(table, unit) {
    const { turn } = table.state;
    activate(table, unit);
    const face = rollOne(table, `SP ${unit.tag}`, SP_DIE);
    turn.ap -= 1;
    unit.sp += face;
    table.announce(boughtSp({ unit, face, sp: unit.sp, ap: turn.ap }));
  },
  events: [boughtSp],
});

const shieldRaised = defineEvent("shield raised", {
  fields: { unit: namedSchema, hp: z.int() },
  tell: ({ unit, hp }) => `${fullName(unit)} stands in Phalanx Mode. Its shield has ${hp} HP.`,
});

/** TMM-X3. */
export const phalanx = defineUnitAction("phalanx", {
  id: "phalanx",
  label: "Phalanx",
  verb: "use",
  summary: `${PHALANX.cost} SP to raise or keep a shield, and stand still`,
  urgent: true,
  prompt: "Whose shield?",
  none: "No mecha of yours can pay for Phalanx Mode now.",
  ...needsAbility("Phalanx Mode", (view, unit) =>
    unit.shield?.isPaid
      ? () => `${unit.tag} has already paid for its shield this turn.`
      : whyNotPay(view, unit, PHALANX.cost, "Phalanx Mode"),
  ),
  perform(table, unit) {
    activate(table, unit);
    unit.sp -= PHALANX.cost;
    unit.shield = { hp: Math.min(PHALANX.mostHp, (unit.shield?.hp ?? 0) + 1), isPaid: true };
    table.announce(shieldRaised({ unit, hp: unit.shield.hp }));
  },
  events: [shieldRaised],
});
