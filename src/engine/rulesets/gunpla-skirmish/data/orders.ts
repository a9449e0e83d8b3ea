import { ASK, type OrderTopic } from "../../../core/standing-orders.js";

const DEADLIEST = { id: "deadliest", label: "Whatever does most to put the enemy out" };
const AT_TORSO = { id: "torso", label: "Highest-AP weapon, at the torso" };
const LIKELIEST = { id: "best", label: "Whatever is likeliest to do damage" };

/** GS-N1. */
export const FIRST_STRIKE: OrderTopic = {
  id: "strike",
  label: "First strike",
  trigger: "Your suit is attacked in melee and wins the initiative",
  perUnit: true,
  settings: [DEADLIEST, AT_TORSO, LIKELIEST, ASK],
  usual: DEADLIEST.id,
};

/** GS-N2. */
export const PARRY: OrderTopic = {
  id: "parry",
  label: "Dodge or parry",
  trigger: "Your suit is hit by the first strike of a melee",
  perUnit: true,
  settings: [
    { id: "weigh", label: "Parry if that is worth the counter-attack" },
    { id: "dodge", label: "Dodge, and parry only if it can't" },
    { id: "best", label: "Whichever is likelier to stop the hit" },
    { id: "parry", label: "Always parry" },
    { id: "blade", label: "Parry only with a melee weapon, never a gun" },
    { id: "never", label: "Never parry, to keep the counter-attack" },
    ASK,
  ],
  usual: "weigh",
};

/** GS-N3, GS-N4. */
export const DEADLOCK: OrderTopic = {
  id: "deadlock",
  label: "Deflect or deadlock",
  trigger: "Your suit's parry succeeds",
  perUnit: true,
  settings: [
    { id: "cut", label: "Cut a gun that was swung at it, or else deflect" },
    { id: "basic", label: "Deflect, falling back the basic distance" },
    { id: "thrusters", label: "Deflect, as far as thrusters go" },
    { id: "burn", label: "Deflect, as far as a Thruster Burn goes" },
    { id: "stay", label: "Deflect, and stay put" },
    { id: "deadlock", label: "Deadlock, unless parrying with a gun" },
    ASK,
  ],
  usual: "cut",
};

/** GS-N6. */
export const COUNTER: OrderTopic = {
  id: "counter",
  label: "Counter-attack",
  trigger: "Your suit survives the first strike without parrying",
  perUnit: true,
  settings: [DEADLIEST, AT_TORSO, LIKELIEST, { id: "never", label: "Never" }, ASK],
  usual: DEADLIEST.id,
};

/** GS-N5, GS-N7. */
export const FREE_SHOT: OrderTopic = {
  id: "freeshot",
  label: "Free shot",
  trigger: "Your suit charges with an Assault weapon, or deadlocks with a body-mounted one",
  perUnit: true,
  settings: [DEADLIEST, AT_TORSO, LIKELIEST, { id: "never", label: "Hold fire" }, ASK],
  usual: DEADLIEST.id,
};

export const ORDER_TOPICS: readonly OrderTopic[] = [FIRST_STRIKE, PARRY, DEADLOCK, COUNTER, FREE_SHOT];
