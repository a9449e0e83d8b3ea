import { formatInches, roundedUp } from "../../../board/inches.js";

export const MEASURES = ["inches", "centimetres"] as const;
export type Measure = (typeof MEASURES)[number];

/** TMM-G1. The rules work in inches, and only what players read and type is converted. */
const CENTIMETRES_PER_INCH = 3;

/** Outside a game nobody has chosen a measure, so both are given. */
export function formatDistance(inches: number, measure: Measure | undefined): string {
  const metric = `${roundedUp(inches * CENTIMETRES_PER_INCH)} cm`;
  if (measure === undefined) return `${formatInches(inches)} (${metric})`;
  return measure === "inches" ? formatInches(inches) : metric;
}

export function toInches(length: number, measure: Measure): number {
  return measure === "inches" ? length : length / CENTIMETRES_PER_INCH;
}

/** A distance as the players of this game read it (TMM-G1). */
export function distanceIn({ scenario }: { readonly scenario: { readonly measure: Measure } }, inches: number): string {
  return formatDistance(inches, scenario.measure);
}
