import { ASK, type OrderTopic } from "../../../core/standing-orders.js";

/** What the Negate order that spends freely keeps back, except to save a unit. */
export const MOMENTUM_RESERVE = 3;

export const NEGATE: OrderTopic = {
  id: "negate",
  label: "Negate",
  trigger: "Your unit is about to take Hits, and you have Momentum to cancel them",
  perUnit: true,
  settings: [
    { id: "survive", label: "To survive, or to avoid an Armor Save" },
    { id: "save", label: "Spend Momentum only to save a unit" },
    { id: "reserve", label: `To survive, or with any Momentum above ${MOMENTUM_RESERVE}` },
    { id: "always", label: "As many Hits as possible" },
    { id: "never", label: "Never" },
    { id: "danger", label: "Ask me, if the Hits could destroy the unit", sometimesAsks: true },
    ASK,
  ],
  usual: "survive",
};

export const STANCE: OrderTopic = {
  id: "stance",
  label: "Melee stance",
  trigger: "Your shielded unit is attacked in melee, and can Guard or Counterattack",
  perUnit: true,
  settings: [
    { id: "best", label: "Whichever gives the better exchange" },
    { id: "larger", label: "Counterattack with more dice, or else Guard" },
    { id: "guard", label: "Always Guard" },
    { id: "counter", label: "Always Counterattack" },
    ASK,
  ],
  usual: "best",
};

export const BREAK_AWAY: OrderTopic = {
  id: "break",
  label: "Break away",
  trigger: "Your unit has won or drawn a melee as the defender",
  perUnit: true,
  settings: [
    { id: "weaker", label: "Step away if it has fewer Melee dice" },
    { id: "stay", label: "Stay engaged" },
    { id: "leave", label: "Step away from the attacker" },
    { id: "hurt", label: "Step away only at half HP or less" },
    ASK,
  ],
  usual: "weaker",
};

export const FINAL_FACING: OrderTopic = {
  id: "facing",
  label: "Final facings",
  trigger: "Both forces are deployed, and your units may turn",
  perUnit: true,
  settings: [{ id: "enemy", label: "Face the enemy" }, { id: "edge", label: "Face the far edge" }, ASK],
  usual: "enemy",
};

export const ORDER_TOPICS: readonly OrderTopic[] = [NEGATE, STANCE, BREAK_AWAY, FINAL_FACING];
