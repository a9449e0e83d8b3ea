import type { Seat } from "../../../engine/basics/seat.js";
import type { ActionResult } from "../../../engine/core/play.js";
import type { Ruleset } from "../../../engine/core/ruleset.js";
import type { Transaction } from "../../../store/database.js";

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

/** Stores a player's general order for their later games. With no setting, the topic is forgotten. */
async function rememberOrder(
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

/** With no setting, the order is withdrawn. With no unit, the order is for the whole side. */
export interface OrderChange {
  readonly topic: string;
  readonly unit?: string;
  readonly setting?: string;
}

export async function storeOrderChange(
  transaction: Transaction,
  holder: OrderHolder,
  { topic, unit, setting }: OrderChange,
): Promise<void> {
  const key = { gameId: holder.gameId, seatIndex: holder.seat, topic, unit: unit ?? "" };
  if (setting === undefined) await transaction.standingOrder.deleteMany({ where: key });
  else
    await transaction.standingOrder.upsert({
      where: { gameId_seatIndex_topic_unit: key },
      create: { ...key, setting },
      update: { setting },
    });
  if (unit === undefined) await rememberOrder(transaction, holder, topic, setting);
}

export async function deleteLapsedOrders(
  transaction: Transaction,
  gameId: string,
  lapsed: ActionResult["lapsed"],
): Promise<void> {
  for (const { seat, topic, unit } of lapsed)
    await transaction.standingOrder.deleteMany({ where: { gameId, seatIndex: seat, topic, unit } });
}
