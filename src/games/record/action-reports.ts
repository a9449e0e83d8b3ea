import type { Seat } from "../../engine/basics/seat.js";
import type { GameEvent } from "../../engine/core/match.js";
import { isOrderReport, narratePrivate, narratePublic } from "../../engine/core/narration.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Line } from "../../engine/text/lines.js";

/** One action, as a seat may know it. */
export interface ActionReport {
  /** The player chose this action, and has seen its result. */
  readonly isOwn: boolean;
  /** The action was the seat's own, played from its queue. */
  readonly isQueued: boolean;
  /** The ruleset's public events, which `news` puts into words. */
  readonly events: readonly unknown[];
  readonly news: readonly Line[];
  /** What the seat's standing orders answered. */
  readonly orders: readonly Line[];
  /** Anything else that the seat was told privately. */
  readonly secrets: readonly Line[];
}

/** Returns the report of an action that the seat has just made. */
export function actionReportOf(ruleset: Ruleset, gameEvents: readonly GameEvent[], seat: Seat): ActionReport {
  const others = gameEvents.filter((gameEvent) => !isOrderReport(gameEvent));
  return {
    isOwn: true,
    isQueued: false,
    events: gameEvents.flatMap(({ audience, fact }) =>
      audience === "all" && fact.type === "rule" ? [fact.event] : [],
    ),
    news: narratePublic(ruleset, gameEvents),
    orders: narratePrivate(ruleset, gameEvents.filter(isOrderReport), seat),
    secrets: narratePrivate(ruleset, others, seat),
  };
}

export function hasDice({ news }: ActionReport): boolean {
  return news.some(({ kind }) => kind === "dice");
}
