import type { Where } from "../../games/game.js";
import { giveOrder, topicNamed } from "../../games/play/standing-orders.js";
import { loadPlayerSitting } from "../../games/sitting.js";
import type { InteractionContext } from "../interaction/context.js";
import type { Reply } from "../messages/post.js";
import { ordersScreen } from "../screens/orders.js";

/** Gives the order once a topic and a setting are chosen. `unit` is a tag, or empty for every unit. */
export async function pressOnOrders(
  { games, person }: InteractionContext,
  where: Where,
  [topic, unit, setting]: readonly string[],
): Promise<Reply> {
  const sitting =
    topic === undefined || setting === undefined
      ? await loadPlayerSitting(games, where, person)
      : await giveOrder(games, where, person, { topic, setting, unit: unit || undefined });
  const chosen = topic === undefined ? undefined : topicNamed(sitting, topic);
  return { as: "panel", ...ordersScreen(sitting, chosen, unit) };
}

export async function applyPreset({ games, person }: InteractionContext, where: Where, preset: string): Promise<Reply> {
  return { as: "panel", ...ordersScreen(await giveOrder(games, where, person, { setting: preset })) };
}
