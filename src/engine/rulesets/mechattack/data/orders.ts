import { ASK, type OrderTopic } from "../../../core/standing-orders.js";

const LEAST_USEFUL = { id: "least", label: "The least useful against this enemy" };
const MOST_USEFUL = { id: "most", label: "The most useful to it" };
const CHEAPEST = { id: "cheapest", label: "The cheapest" };
const DEAREST = { id: "dearest", label: "The dearest" };

/** MA-N1, MA-N3. */
export const OWN_WEAPON: OrderTopic = {
  id: "lose",
  label: "Weapon to lose",
  trigger: "Your unit suffers Effect 3, and you pick the weapon that it loses",
  perUnit: true,
  settings: [LEAST_USEFUL, CHEAPEST, DEAREST, ASK],
  usual: LEAST_USEFUL.id,
};

/** MA-N3. */
export const ENEMY_WEAPON: OrderTopic = {
  id: "destroy",
  label: "Weapon to destroy",
  trigger: "Your attack causes Effect 4, and you pick the weapon that the enemy loses",
  perUnit: false,
  settings: [MOST_USEFUL, DEAREST, CHEAPEST, ASK],
  usual: MOST_USEFUL.id,
};

/** MA-N2. */
export const DEFENSIVE_PACKS: OrderTopic = {
  id: "packs",
  label: "Defensive swarms",
  trigger: "Missiles reach your unit after it has readied its swarms",
  perUnit: true,
  settings: [
    { id: "best", label: "As many packs as are worth firing" },
    { id: "one", label: "One pack against each strike" },
    { id: "match", label: "Enough packs to match the strike's dice" },
    { id: "all", label: "Every pack" },
    { id: "never", label: "Never: keep the packs" },
    ASK,
  ],
  usual: "best",
};

export const ORDER_TOPICS: readonly OrderTopic[] = [OWN_WEAPON, ENEMY_WEAPON, DEFENSIVE_PACKS];
