import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { ordersScreen } from "../discord/screens/orders.js";
import { isAccepted, Refusal } from "../engine/basics/refusal.js";
import { hasWords, orderName, ordersFitting } from "../engine/core/order-search.js";
import type { OrderTopic } from "../engine/core/standing-orders.js";
import type { Choice } from "../engine/forms/form.js";
import { allNamed } from "../engine/text/names.js";
import { giveOrder, NO_ORDER, orderChangesFor, ownPieces, PRESETS, topicNamed } from "../games/play/standing-orders.js";
import { loadSeatedView, type PlayerView, type SeatedView } from "../games/player-view.js";

/** Returns the presets and orders that can be given without naming a topic. */
function wholeOrders({ ruleset }: PlayerView, typed: string): Choice[] {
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

interface Typed {
  readonly topic?: string;
  readonly setting?: string;
  readonly unit?: string;
}

function topicIn({ ruleset }: PlayerView, topic: string | undefined): OrderTopic | undefined {
  return allNamed(topic ?? "", ruleset.orders, ({ id, label }) => [id, label])[0];
}

/**
 * Reads the order that the options give, if any. People start typing in the first option, so a whole order is accepted
 * in `topic` too.
 */
function orderIn(
  playerView: PlayerView,
  { topic, setting, unit }: Typed,
): (Typed & { readonly setting: string }) | undefined {
  if (setting !== undefined) return { topic, setting, unit };
  return topic === undefined || topicIn(playerView, topic) ? undefined : { setting: topic, unit };
}

/** Whether the options give an order, or could once they have a setting. */
function canWork(playerView: SeatedView, typed: Typed): boolean {
  const order = orderIn(playerView, typed);
  if (order) return isAccepted(() => orderChangesFor(playerView, order));
  const topic = topicIn(playerView, typed.topic);
  return typed.unit === undefined || (topic ? [topic] : playerView.ruleset.orders).some(({ perUnit }) => perUnit);
}

function choicesFor(playerView: SeatedView, { topic, setting = "", unit }: Typed, focused: keyof Typed): Choice[] {
  if (focused === "unit") {
    const pieces = ownPieces(playerView).map(({ tag, name }) => ({ value: tag, label: `${tag} ${name}` }));
    return choicesMatching(pieces, unit);
  }
  if (focused === "setting")
    return topic === undefined ? wholeOrders(playerView, setting) : settingsOf(topicNamed(playerView, topic), setting);
  const topics = playerView.ruleset.orders.map(({ id, label, trigger }) => ({ value: id, label, note: trigger }));
  return [...choicesMatching(topics, topic), ...(topic === undefined ? [] : wholeOrders(playerView, topic))];
}

export const ordersCommand = command({
  name: "orders",
  description: "See or change the standing orders that answer for you",
  options: {
    topic: autocompleteOption("The kind of decision"),
    setting: autocompleteOption(
      "What to do. Alone, a whole order from the list, such as “never wait for me” or “defaults”",
    ),
    unit: autocompleteOption("Only for this unit"),
  },
  async run(context, typed) {
    const playerView = await loadSeatedView(context.app, context, context.person);
    const order = orderIn(playerView, typed);
    if (!order) {
      if (typed.unit !== undefined) throw new Refusal("An order for a unit needs a setting. /orders alone lists them.");
      return { as: "private", ...ordersScreen(playerView, topicIn(playerView, typed.topic)) };
    }
    const { blocks, rows } = ordersScreen(await giveOrder(context.app, context, context.person, order));
    return { as: "private", blocks: ["Order given.", "", ...blocks], rows };
  },
  async autocomplete(context, typed, focused) {
    const playerView = await findOwnView(context);
    if (!playerView) return [];
    return choicesFor(playerView, typed, focused).filter(({ value }) =>
      canWork(playerView, { ...typed, [focused]: value }),
    );
  },
});
