import type { Seat } from "../basics/seat.js";

/** The setting that every topic has: stop the game and put the question to the player. */
export const ASK_ME = "ask";
export const ASK = { id: ASK_ME, label: "Ask me" } as const;

export interface OrderSetting {
  readonly id: string;
  readonly label: string;
  /** Like "ask me", but only when public facts call for it. It is no secret that a seat has this setting. */
  readonly sometimesAsks?: true;
}

/** A kind of question that a standing order can answer. */
export interface OrderTopic {
  readonly id: string;
  /** "Sacrifice" */
  readonly label: string;
  /** When the question comes up. */
  readonly trigger: string;
  /** Whether an order can be given for one unit alone. */
  readonly perUnit: boolean;
  /**
   * An answer can give up a unit or a card, so an order's answer is reported prominently. For other topics it is a
   * footnote.
   */
  readonly isWeighty?: true;
  readonly settings: readonly OrderSetting[];
  readonly usual: string;
  /** What "never wait for me" chooses, if the usual setting can ask. */
  readonly unasked?: string;
  /** What answers when the player's time runs out, if not the usual setting. It never asks, and spends no hidden card. */
  readonly onTimeOut?: string;
}

/**
 * A standing order is secret, except that play visibly pauses under "ask me". An order for one unit outranks the
 * general one.
 */
export interface StandingOrder {
  readonly seat: Seat;
  readonly topic: string;
  readonly unit?: string;
  readonly setting: string;
}

export function settingFor(orders: readonly StandingOrder[], seat: Seat, topic: OrderTopic, unit?: string): string {
  let general: string | undefined;
  for (const order of orders) {
    if (order.seat !== seat || order.topic !== topic.id) continue;
    if (order.unit === unit) return order.setting;
    if (order.unit === undefined) general ??= order.setting;
  }
  return general ?? topic.usual;
}

export function canAsk(topic: OrderTopic, setting: string): boolean {
  return setting === ASK_ME || topic.settings.some(({ id, sometimesAsks }) => id === setting && sometimesAsks);
}

/** Returns the orders, with each of the seat's settings that could ask replaced by its time-out default. */
export function withTimeOutDefaults(
  orders: readonly StandingOrder[],
  seat: Seat,
  topics: readonly OrderTopic[],
): StandingOrder[] {
  const own = topics.flatMap((topic) => {
    const forUnits = orders.filter(
      (order) => order.seat === seat && order.topic === topic.id && order.unit !== undefined,
    );
    const general = { seat, topic: topic.id, setting: settingFor(orders, seat, topic) };
    return [general, ...forUnits].map((order) =>
      canAsk(topic, order.setting) ? { ...order, setting: topic.onTimeOut ?? topic.usual } : order,
    );
  });
  return [...orders.filter((order) => order.seat !== seat), ...own];
}

export function settingLabel(topic: OrderTopic, setting: string): string {
  return topic.settings.find(({ id }) => id === setting)?.label ?? setting;
}
