import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { ordersScreen } from "../discord/screens/orders.js";
import { isAccepted, Refusal } from "../engine/basics/refusal.js";
import type { OrderTopic } from "../engine/core/standing-orders.js";
import type { Choice } from "../engine/forms/form.js";
import { hasWords, orderName, ordersFitting } from "../engine/forms/order-search.js";
import { allNamed } from "../engine/text/names.js";
import { amendmentsFor, giveOrder, NO_ORDER, ownPieces, PRESETS, topicNamed } from "../games/play/standing-orders.js";
import { loadPlayerSitting, type PlayerSitting, type Sitting } from "../games/sitting.js";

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

interface Typed {
  readonly topic?: string;
  readonly setting?: string;
  readonly unit?: string;
}

function topicIn({ ruleset }: Sitting, topic: string | undefined): OrderTopic | undefined {
  return allNamed(topic ?? "", ruleset.orders, ({ id, label }) => [id, label])[0];
}

/** The first option is where people start typing, so a whole order is taken there too. */
function orderIn(
  sitting: Sitting,
  { topic, setting, unit }: Typed,
): (Typed & { readonly setting: string }) | undefined {
  if (setting !== undefined) return { topic, setting, unit };
  return topic === undefined || topicIn(sitting, topic) ? undefined : { setting: topic, unit };
}

/** Whether the options give an order, or could once they have a setting. */
function canWork(sitting: PlayerSitting, typed: Typed): boolean {
  const order = orderIn(sitting, typed);
  if (order) return isAccepted(() => amendmentsFor(sitting, order));
  const topic = topicIn(sitting, typed.topic);
  return typed.unit === undefined || (topic ? [topic] : sitting.ruleset.orders).some(({ perUnit }) => perUnit);
}

function choicesFor(sitting: PlayerSitting, { topic, setting = "", unit }: Typed, focused: keyof Typed): Choice[] {
  if (focused === "unit") {
    const pieces = ownPieces(sitting).map(({ tag, name }) => ({ value: tag, label: `${tag} ${name}` }));
    return choicesMatching(pieces, unit);
  }
  if (focused === "setting")
    return topic === undefined ? wholeOrders(sitting, setting) : settingsOf(topicNamed(sitting, topic), setting);
  const topics = sitting.ruleset.orders.map(({ id, label, trigger }) => ({ value: id, label, note: trigger }));
  return [...choicesMatching(topics, topic), ...(topic === undefined ? [] : wholeOrders(sitting, topic))];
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
    const sitting = await loadPlayerSitting(context.games, context, context.person);
    const order = orderIn(sitting, typed);
    if (!order) {
      if (typed.unit !== undefined) throw new Refusal("An order for a unit needs a setting. /orders alone lists them.");
      return { as: "private", ...ordersScreen(sitting, topicIn(sitting, typed.topic)) };
    }
    const { blocks, rows } = ordersScreen(await giveOrder(context.games, context, context.person, order));
    return { as: "private", blocks: ["Order given.", "", ...blocks], rows };
  },
  async suggest(context, typed, focused) {
    const sitting = await findOwnView(context);
    if (!sitting) return [];
    return choicesFor(sitting, typed, focused).filter(({ value }) => canWork(sitting, { ...typed, [focused]: value }));
  },
});
