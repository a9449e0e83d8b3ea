import { command, suggested } from "../discord/command.js";
import { ordersScreen } from "../discord/screens/orders.js";
import { findSeat } from "../discord/subject.js";
import { matching } from "../discord/suggestions.js";
import { Refusal } from "../engine/refusal.js";
import { loadPlayerSitting } from "../games/sitting.js";
import { giveOrder, NO_ORDER, ownPieces, topicNamed } from "../games/standing-orders.js";

export const orders = command({
  name: "orders",
  description: "See or change the standing orders that answer for you",
  options: {
    topic: suggested("The kind of decision"),
    setting: suggested("What to do when it comes up"),
    unit: suggested("Only for this unit"),
  },
  async run(call, { topic, setting, unit }) {
    if (topic !== undefined && setting !== undefined) {
      const { blocks, rows } = ordersScreen(await giveOrder(call.games, call, call.person, { topic, setting, unit }));
      return { as: "private", blocks: ["Order given.", "", ...blocks], rows };
    }
    if (setting !== undefined || unit !== undefined)
      throw new Refusal("An order needs both a topic and a setting. /orders alone lists them.");
    const sitting = await loadPlayerSitting(call.games, call, call.person);
    return { as: "private", ...ordersScreen(sitting, topic === undefined ? undefined : topicNamed(sitting, topic)) };
  },
  async suggest(call, { topic, setting, unit }, focused) {
    const sitting = await findSeat(call);
    if (!sitting) return [];
    if (focused === "topic")
      return matching(
        sitting.ruleset.orders.map(({ id, label, trigger }) => ({ value: id, label, note: trigger })),
        topic,
      );
    if (focused === "unit")
      return matching(
        ownPieces(sitting).map(({ tag, name }) => ({ value: tag, label: `${tag} ${name}` })),
        unit,
      );
    const settings = [...topicNamed(sitting, topic ?? "").settings, NO_ORDER];
    return matching(
      settings.map(({ id, label }) => ({ value: id, label })),
      setting,
    );
  },
});
