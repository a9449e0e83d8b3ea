import { command, suggested } from "../discord/interaction/command.js";
import { findSeat } from "../discord/interaction/subject.js";
import { matching } from "../discord/interaction/suggestions.js";
import { ordersScreen } from "../discord/screens/orders.js";
import type { Choice } from "../engine/form.js";
import { allNamed } from "../engine/names.js";
import { hasWords, orderName, ordersFitting } from "../engine/order-search.js";
import type { OrderTopic } from "../engine/orders.js";
import { Refusal } from "../engine/refusal.js";
import { giveOrder, NO_ORDER, ownPieces, PRESETS, topicNamed } from "../games/play/standing-orders.js";
import { loadPlayerSitting, type Sitting } from "../games/sitting.js";

/** Those that need no topic beside them. */
function wholeOrders({ ruleset }: Sitting, typed: string): Choice[] {
  const presets = PRESETS.filter(({ label }) => hasWords(label, typed));
  const names = ordersFitting(ruleset.orders, typed).map(orderName);
  return [
    ...presets.map(({ label, note }) => ({ value: label, label, note })),
    ...names.map((name) => ({ value: name, label: name })),
  ];
}

function settingsOf(topic: OrderTopic, typed: string): Choice[] {
  const settings = ordersFitting([topic], typed).map(({ setting }) => setting);
  const withdrawal = hasWords(NO_ORDER.label, typed) ? [NO_ORDER] : [];
  return [...settings, ...withdrawal].map(({ id, label }) => ({ value: id, label }));
}

export const orders = command({
  name: "orders",
  description: "See or change the standing orders that answer for you",
  options: {
    topic: suggested("The kind of decision"),
    setting: suggested("What to do. Alone: “sacrifice only a cheaper unit”, “never wait for me” or “defaults”"),
    unit: suggested("Only for this unit"),
  },
  async run(call, { topic, setting, unit }) {
    const sitting = await loadPlayerSitting(call.games, call, call.person);
    const [named] = allNamed(topic ?? "", sitting.ruleset.orders, ({ id, label }) => [id, label]);
    // The first option is where people start typing, so a whole order is taken there too.
    const words = setting ?? (named ? undefined : topic);
    if (words === undefined) {
      if (unit !== undefined) throw new Refusal("An order for a unit needs a setting. /orders alone lists them.");
      return { as: "private", ...ordersScreen(sitting, named) };
    }
    const order = { topic: setting === undefined ? undefined : topic, setting: words, unit };
    const { blocks, rows } = ordersScreen(await giveOrder(call.games, call, call.person, order));
    return { as: "private", blocks: ["Order given.", "", ...blocks], rows };
  },
  async suggest(call, { topic, setting = "", unit }, focused) {
    const sitting = await findSeat(call);
    if (!sitting) return [];
    if (focused === "unit") {
      const pieces = ownPieces(sitting).map(({ tag, name }) => ({ value: tag, label: `${tag} ${name}` }));
      return matching(pieces, unit);
    }
    if (focused === "setting")
      return topic === undefined ? wholeOrders(sitting, setting) : settingsOf(topicNamed(sitting, topic), setting);
    const topics = sitting.ruleset.orders.map(({ id, label, trigger }) => ({ value: id, label, note: trigger }));
    return [...matching(topics, topic), ...(topic === undefined ? [] : wholeOrders(sitting, topic))];
  },
});
