import { type Roller, rollOne } from "../../../core/table.js";
import { type Check, type CheckResult, SIDES } from "./checks.js";
import type { Blow } from "./pools.js";

interface BlowResult {
  readonly rolls: readonly CheckResult[];
  /** The hits that do damage. */
  readonly hits: number;
  /** Whether any shot hit and was not dodged, even if the armour then stopped it. */
  readonly hasLanded: boolean;
}

/**
 * Rolls a blow's shots one by one until its part is destroyed (GS-A1 to GS-A3, GS-R4).
 * `hasHit` is for a strike that was rolled to hit before its target chose a defence.
 */
export function rollBlow(table: Roller, targetTag: string, blow: Blow, hasHit: boolean): BlowResult {
  const rolled = new Map<Check, number[]>();
  function passes(check: Check): boolean {
    const faces = check.needs > SIDES ? [] : [rollOne(table, `${check.name.toLowerCase()} ${targetTag}`)];
    rolled.set(check, [...(rolled.get(check) ?? []), ...faces]);
    return faces.some((face) => face >= check.needs);
  }

  let hits = 0;
  let hasLanded = false;
  for (let shot = 0; shot < blow.shots && hits < blow.toDestroy; shot++) {
    if (!(hasHit || passes(blow.hit)) || passes(blow.dodge)) continue;
    hasLanded = true;
    if (!blow.penetrate || passes(blow.penetrate)) hits++;
  }
  return { rolls: [...rolled].map(([check, faces]) => ({ check, faces })), hits, hasLanded };
}
