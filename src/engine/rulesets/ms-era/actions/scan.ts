import { z } from "zod";
import type { Reason } from "../../../basics/refusal.js";
import { distance, formatSquare, type Square, squareSchema } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { namedSchema, sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { blipAliases, blipEffect, blipName, blipNumbered } from "../blips.js";
import { BLIP_KINDS } from "../data/blips.js";
import { has } from "../data/design.js";
import { formatSticks, STICK } from "../movement/terrain.js";
import type { Blip, GameTable, SeenBlip, Unit } from "../state.js";
import { defineUnitAction, whyNotWork } from "./acting.js";

/** One action for each stick of reach (ME-CUST-7). */
function scanCost(from: Square, blip: Square): number {
  return Math.max(1, Math.ceil(distance(from, blip) / STICK));
}

function whyNotScan(unit: Unit, blip: SeenBlip): Reason | undefined {
  if (blip.kind) return () => `You already know ${blipName(blip)}: it is ${blip.kind}.`;
  if (scanCost(unit.at, blip.at) <= unit.actionsLeft) return undefined;
  return () => {
    const reach = formatSticks(unit.actionsLeft * STICK);
    return `${unit.tag} can scan ${reach} with the actions it has left, and ${blipName(blip)} is ${formatSticks(distance(unit.at, blip.at))} away.`;
  };
}

export const scanned = defineEvent("scanned", {
  fields: { unit: namedSchema, blip: z.int() },
  tell: ({ unit, blip }) => `${fullName(unit)} scans blip ${blip}.`,
});

const scanResult = defineEvent("scan result", {
  fields: { blip: z.int(), at: squareSchema, kind: z.enum(BLIP_KINDS), effect: z.string() },
  tell: ({ blip, at, kind, effect }) => `Blip ${blip} at ${formatSquare(at)} is ${kind}: ${effect}.`,
});

/** Only the scanner's player is told the result (ME-SEC-3). */
export function scanBlip(table: GameTable, scanner: Unit, { number, at, kind }: Blip): void {
  sideOf(table.state, scanner.seat).scanned.push(number);
  table.announce(scanned({ unit: scanner, blip: number }));
  table.tell(scanner.seat, scanResult({ blip: number, at, kind, effect: blipEffect(table.state, kind) }));
}

/** ME-ACT-8, ME-CUST-7. */
export const scan = defineUnitAction("scan", {
  id: "scan",
  label: "Scan",
  verb: "recon",
  summary: "1 action for each stick. Only you see the result",
  prompt: "Who scans?",
  none: "You have no Recon unit with an unknown blip in reach.",
  whyNot: (_, unit) => (has(unit, "Recon") ? whyNotWork(unit) : () => `${unit.tag} doesn't have Recon.`),
  leadsTo: (view, unit): Field<SeenBlip> => ({
    kind: "target",
    prompt: `${unit.tag} scans which blip?`,
    none: () => `${unit.tag} has no unknown blip in reach.`,
    candidates: nearestFirst(unit, view.blips),
    whyNot: (blip) => whyNotScan(unit, blip),
    value: blipName,
    aliases: blipAliases,
    describe(blip) {
      const cost = scanCost(unit.at, blip.at);
      return { label: blipName(blip), note: dotted(formatSquare(blip.at), count(cost, "action")), merit: 0.25 / cost };
    },
  }),
  fields: { blip: z.int() },
  fill: (_view, _unit, blip) => ({ blip: blip.number }),
  perform(table, unit, action) {
    const blip = blipNumbered(table.state, action.blip);
    unit.actionsLeft -= scanCost(unit.at, blip.at);
    scanBlip(table, unit, blip);
  },
  events: [scanned, scanResult],
});
