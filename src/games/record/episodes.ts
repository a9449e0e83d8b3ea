import type { Happening } from "../../engine/match.js";
import { isOrderReport, privateNews, publicNews } from "../../engine/news.js";
import type { Line } from "../../engine/report.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Seat } from "../../engine/seat.js";

/** One action, as a seat may know it. */
export interface Episode {
  /** The player chose it, and has seen its result. */
  readonly isOwn: boolean;
  /** The seat's own, played from its queue. */
  readonly isQueued: boolean;
  /** The ruleset's public events, which `news` words. */
  readonly events: readonly unknown[];
  readonly news: readonly Line[];
  /** What the seat's standing orders answered. */
  readonly orders: readonly Line[];
  /** Anything else that it was told alone. */
  readonly secrets: readonly Line[];
}

/** Of an action that the seat has just made. */
export function episodeOf(ruleset: Ruleset, happenings: readonly Happening[], seat: Seat): Episode {
  const others = happenings.filter((happening) => !isOrderReport(happening));
  return {
    isOwn: true,
    isQueued: false,
    events: happenings.flatMap(({ audience, fact }) =>
      audience === "all" && fact.type === "rule" ? [fact.event] : [],
    ),
    news: publicNews(ruleset, happenings),
    orders: privateNews(ruleset, happenings.filter(isOrderReport), seat),
    secrets: privateNews(ruleset, others, seat),
  };
}

export function hasDice({ news }: Episode): boolean {
  return news.some(({ kind }) => kind === "dice");
}
