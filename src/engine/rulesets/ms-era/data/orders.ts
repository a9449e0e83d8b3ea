import { ASK, type OrderTopic } from "../../../core/standing-orders.js";

export const SACRIFICE: OrderTopic = {
  id: "sacrifice",
  label: "Sacrifice",
  trigger: "A friend within 1 stick could be destroyed to save a unit",
  perUnit: true,
  isWeighty: true,
  settings: [
    { id: "fair", label: "Ask me, unless it loses more than it saves", sometimesAsks: true },
    { id: "cheaper", label: "Only a cheaper unit" },
    { id: "even", label: "A unit that costs the same or less" },
    { id: "always", label: "Always" },
    { id: "never", label: "Never" },
    ASK,
  ],
  usual: "fair",
  unasked: "cheaper",
  onTimeOut: "cheaper",
};

export const AMBUSH: OrderTopic = {
  id: "ambush",
  label: "Ambush",
  trigger: "An enemy flips a blip while you have a unit that it cannot see",
  perUnit: true,
  isWeighty: true,
  settings: [
    { id: "even", label: "Only with at least even odds of a hit" },
    { id: "likely", label: "Only with a 3 in 4 chance of a hit or better" },
    { id: "always", label: "Spring it whatever the odds" },
    { id: "never", label: "Never" },
    ASK,
  ],
  usual: "even",
  onTimeOut: "never",
};

export const BOOBYTRAP: OrderTopic = {
  id: "boobytrap",
  label: "Boobytrap",
  trigger: "An enemy picks up a blip or works Resources",
  perUnit: false,
  isWeighty: true,
  settings: [
    { id: "pickup", label: "Spring it on the first Intel or Cache" },
    { id: "intel", label: "Spring it on the first Intel" },
    { id: "always", label: "Spring it on the first Intel, Cache or Resources" },
    { id: "never", label: "Never" },
    ASK,
  ],
  usual: "pickup",
  onTimeOut: "never",
};

export const ACE_REROLL: OrderTopic = {
  id: "ace",
  label: "Ace reroll",
  trigger: "Your Ace has rolled",
  perUnit: true,
  settings: [{ id: "best", label: "Take the best reroll" }, { id: "never", label: "Never reroll" }, ASK],
  usual: "best",
};

export const SHIELD_DIE: OrderTopic = {
  id: "shield",
  label: "Shield die",
  trigger: "Your shielded unit is attacked in melee, and can take a die or keep its counter-hits",
  perUnit: true,
  settings: [
    { id: "best", label: "Whichever has the better odds" },
    { id: "always", label: "Always take the die" },
    { id: "never", label: "Always keep counter-hits" },
    ASK,
  ],
  usual: "best",
};

export const DROP_ARSENAL: OrderTopic = {
  id: "arsenal",
  label: "Dropped Arsenal",
  trigger: "Your unit is destroyed with an Arsenal, which either side could pick up",
  perUnit: true,
  settings: [
    { id: "safe", label: "Drop it if a friend should get to it before any enemy" },
    { id: "always", label: "Always drop it" },
    { id: "never", label: "Never drop it" },
    ASK,
  ],
  usual: "safe",
};

export const ORDER_TOPICS: readonly OrderTopic[] = [SACRIFICE, AMBUSH, BOOBYTRAP, ACE_REROLL, SHIELD_DIE, DROP_ARSENAL];
