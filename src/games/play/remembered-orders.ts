import type { Seat } from "../../engine/basics/seat.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Transaction } from "../../store/database.js";

export interface OrderHolder {
  readonly gameId: string;
  readonly seat: Seat;
  readonly playerId: number;
  readonly ruleset: Ruleset;
}

/** Gives a seat the general orders that its player last chose in this system, as far as the system still has them. */
export async function recallOrders(
  transaction: Transaction,
  { gameId, seat, playerId, ruleset }: OrderHolder,
): Promise<void> {
  const remembered = await transaction.rememberedOrder.findMany({ where: { playerId, system: ruleset.id } });
  const data = remembered
    .filter(({ topic, setting }) =>
      ruleset.orders.some(({ id, settings }) => id === topic && settings.some((each) => each.id === setting)),
    )
    .map(({ topic, setting }) => ({ gameId, seatIndex: seat, topic, unit: "", setting }));
  if (data.length > 0) await transaction.standingOrder.createMany({ data });
}

/** With no setting, the topic is forgotten. */
export async function rememberOrder(
  transaction: Transaction,
  { playerId, ruleset }: OrderHolder,
  topic: string,
  setting: string | undefined,
): Promise<void> {
  const key = { playerId, system: ruleset.id, topic };
  if (setting === undefined) await transaction.rememberedOrder.deleteMany({ where: key });
  else
    await transaction.rememberedOrder.upsert({
      where: { playerId_system_topic: key },
      create: { ...key, setting },
      update: { setting },
    });
}
