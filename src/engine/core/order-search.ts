import { normalise } from "../text/names.js";
import type { OrderSetting, OrderTopic } from "./standing-orders.js";

/** A setting, with the topic that it is for. */
export interface PossibleOrder {
  readonly topic: OrderTopic;
  readonly setting: OrderSetting;
}

const FILLERS: readonly string[] = ["a", "an", "the", "my", "it", "to", "of", "with", "for"];

function wordsOf(text: string): string[] {
  return text
    .split(/[\s,:]+/)
    .map(normalise)
    .filter((word) => word !== "" && !FILLERS.includes(word));
}

/** "Sacrifice: Only a cheaper unit" */
export function orderName({ topic, setting }: PossibleOrder): string {
  return `${topic.label}: ${setting.label}`;
}

/** Whether each typed word starts one of the name's, in any order. */
export function hasWords(name: string, typed: string): boolean {
  const words = wordsOf(name);
  return wordsOf(typed).every((wanted) => words.some((word) => word.startsWith(wanted)));
}

/** Returns the orders that the typed words fit. An order that they spell out in full is returned alone. */
export function ordersFitting(topics: readonly OrderTopic[], typed: string): PossibleOrder[] {
  const all = topics.flatMap((topic) => topic.settings.map((setting) => ({ topic, setting })));
  const spelt = all.filter((order) =>
    [orderName(order), order.setting.label, order.setting.id, `${order.topic.id} ${order.setting.id}`].some(
      (name) => normalise(name) === normalise(typed),
    ),
  );
  return spelt.length > 0 ? spelt : all.filter((order) => hasWords(orderName(order), typed));
}
