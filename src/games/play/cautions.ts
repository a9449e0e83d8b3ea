import type { Caller, Chair, Game, Games } from "../game.js";

/** A typed command is confirmed by sending it again in the same turn. The first time is remembered for that. */
export async function isRepeated(
  { db }: Games,
  game: Game,
  chair: Chair,
  { interactionId }: Caller,
  command: readonly (string | number)[],
): Promise<boolean> {
  const words = command.join(" ");
  const cautioned = `${interactionId} ${words}`;
  // A second delivery of the same interaction is no confirmation.
  if (chair.cautioned?.replace(/^\d+ /, "") === words) return chair.cautioned !== cautioned;
  await db.seat.updateMany({ where: { gameId: game.id, index: chair.seat }, data: { cautioned } });
  return false;
}
