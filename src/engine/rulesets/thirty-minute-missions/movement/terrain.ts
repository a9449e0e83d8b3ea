import type { Reason } from "../../../basics/refusal.js";
import { isBlocking } from "../../../board/blocking.js";
import { inchesBetween } from "../../../board/inches.js";
import { formatSquare, type Square } from "../../../board/square.js";
import { enemiesOf, unitAt } from "../../../skirmish/units.js";
import { PHALANX } from "../data/figures.js";
import type { Position, Unit } from "../state.js";

/** TMM-T8. */
export function whyNotStand(position: Position, at: Square): Reason | undefined {
  if (isBlocking(position.scenario.map, at))
    return () => `${formatSquare(at)} is blocking terrain. Choose an open square.`;
  const occupant = unitAt(position, at);
  return occupant && (() => `${occupant.tag} is standing on ${formatSquare(at)}. Choose a free square.`);
}

/** The enemy whose shield is round that square, while the outsider is not within it (TMM-X3a). */
export function shieldAgainst(position: Position, outsider: Pick<Unit, "seat" | "at">, at: Square): Unit | undefined {
  return enemiesOf(position, outsider.seat).find(
    (bearer) =>
      (bearer.shield?.hp ?? 0) > 0 &&
      inchesBetween(bearer.at, at) <= PHALANX.radius &&
      inchesBetween(bearer.at, outsider.at) > PHALANX.radius,
  );
}
