import type { GameRef } from "../../games/game.js";
import { giveOrder, topicNamed } from "../../games/play/standing-orders.js";
import { loadSeatedView } from "../../games/player-view.js";
import type { InteractionContext } from "../interaction/context.js";
import type { Reply } from "../messages/post.js";
import { ordersScreen } from "../screens/orders.js";

/** Gives the standing order once both a topic and a setting are chosen. `unit` is a tag, or empty for every unit. */
export async function pressOnOrders(
  { app, person }: InteractionContext,
  gameRef: GameRef,
  [topic, unit, setting]: readonly string[],
): Promise<Reply> {
  const playerView =
    topic === undefined || setting === undefined
      ? await loadSeatedView(app, gameRef, person)
      : await giveOrder(app, gameRef, person, { topic, setting, unit: unit || undefined });
  const chosen = topic === undefined ? undefined : topicNamed(playerView, topic);
  return { as: "panel", ...ordersScreen(playerView, chosen, unit) };
}

export async function applyPreset(
  { app, person }: InteractionContext,
  gameRef: GameRef,
  preset: string,
): Promise<Reply> {
  return { as: "panel", ...ordersScreen(await giveOrder(app, gameRef, person, { setting: preset })) };
}
