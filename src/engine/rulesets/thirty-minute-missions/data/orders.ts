import { ASK, type OrderTopic } from "../../../core/standing-orders.js";
import { PARTS } from "./design.js";

/** TMM-N2. */
export const REROLL: OrderTopic = {
  id: "reroll",
  label: "Reroll",
  trigger: "Your unit has rolled badly, and you have 1 AP for a reroll",
  perUnit: true,
  settings: [
    { id: "best", label: "Only when it is worth more than extra SP" },
    { id: "spare", label: "Reroll every failure, but keep the last AP" },
    { id: "always", label: "Reroll every failure while AP last" },
    { id: "never", label: "Never reroll" },
    ASK,
  ],
  usual: "best",
};

/** TMM-N3. */
export const INJURED_PART: OrderTopic = {
  id: "part",
  label: "Injured part",
  trigger: "Your unit has injured a mecha, and you choose the part",
  perUnit: true,
  settings: [
    { id: "best", label: "Whichever weakens it soonest" },
    ...PARTS.map((part) => ({ id: part, label: `The ${part} first` })),
    ASK,
  ],
  usual: "best",
};

export const ORDER_TOPICS: readonly OrderTopic[] = [REROLL, INJURED_PART];
