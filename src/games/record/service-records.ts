import { sum } from "../../engine/basics/lists.js";
import { normalise } from "../../engine/text/names.js";
import { count } from "../../engine/text/words.js";
import type { AppContext } from "../app-context.js";
import type { FieldedModel } from "../hangar/model.js";
import { type ServiceTotals, serviceTotalsOf } from "../storage/tables/service-counts.js";

/** What a pilot, or a model without one, has done in finished games. No rule reads it. */
export interface ServiceRecord {
  readonly sorties: number;
  readonly kills: number;
  /** The sorties in which the unit was destroyed, captured or shut down. */
  readonly losses: number;
  readonly wins: number;
}

/** An owner's pilot of that name, in whichever model. With no pilot, it is the model itself. */
export type RecordHolder = Pick<FieldedModel, "playerId" | "pilot" | "modelId">;

/** A model's own record goes when the model is deleted. A pilot's stays. */
export function hasRecord({ pilot, modelId }: RecordHolder): boolean {
  return pilot !== undefined || modelId !== undefined;
}

function belongsTo({ playerId, pilot, modelId }: RecordHolder, totals: ServiceTotals): boolean {
  if (totals.playerId !== playerId) return false;
  if (pilot === undefined) return totals.pilot === null && totals.modelId === modelId;
  return totals.pilot !== null && normalise(totals.pilot) === normalise(pilot);
}

/** Returns each holder with its record, in one query. */
export async function withServiceRecords<Holder extends RecordHolder>(
  { db }: AppContext,
  holders: readonly Holder[],
): Promise<(Holder & { readonly record: ServiceRecord })[]> {
  const all = await serviceTotalsOf(db, [...new Set(holders.map(({ playerId }) => playerId))]);
  return holders.map((holder) => {
    const own = all.filter((totals) => belongsTo(holder, totals));
    const total = (figure: keyof ServiceRecord): number => sum(own.map((totals) => totals[figure]));
    const record = { sorties: total("sorties"), kills: total("kills"), losses: total("losses"), wins: total("wins") };
    return { ...holder, record };
  });
}

/** "3 sorties, 4 kills, 1 loss, 2 wins" */
export function describeRecord({ sorties, kills, losses, wins }: ServiceRecord): string {
  if (sorties === 0) return "no sorties yet";
  const figures = [count(sorties, "sortie"), count(kills, "kill"), count(losses, "loss", "losses"), count(wins, "win")];
  return figures.join(", ");
}

/** The line for a card: "Pilot Amuro Ray: 3 sorties, 4 kills, 1 loss, 2 wins." It is plain text, and has to be escaped. */
export function serviceLine({ pilot, record }: { readonly pilot?: string; readonly record: ServiceRecord }): string {
  return `${pilot === undefined ? "Service record" : `Pilot ${pilot}`}: ${describeRecord(record)}.`;
}
