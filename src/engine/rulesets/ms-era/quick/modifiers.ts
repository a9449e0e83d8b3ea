import type { Choice } from "../../../form.js";
import { allNamed, didYouMean } from "../../../names.js";
import { MAX_POOL } from "../../../pool.js";
import { Refusal } from "../../../refusal.js";
import type { AttackKind } from "../../../ruleset.js";
import { quoted } from "../../../words.js";

export type Role = "attacker" | "target";

interface ModifierRule {
  readonly names: readonly [string, ...string[]];
  /** Whose it can be in each kind of attack. The first has it unless the player says otherwise. */
  readonly attack: readonly Role[];
  readonly melee: readonly Role[];
  /** How many a fighter can have. */
  readonly most: number;
  readonly effect: string;
}

const ATTACKER: readonly Role[] = ["attacker"];
const TARGET: readonly Role[] = ["target"];
const EITHER: readonly Role[] = ["attacker", "target"];

const MODIFIERS = {
  ace: { names: ["ace"], attack: EITHER, melee: EITHER, most: 1, effect: "rerolls one die" },
  shield: { names: ["shield"], attack: TARGET, melee: TARGET, most: 2, effect: "+1 defence die, and absorbs a hit" },
  arsenal: { names: ["arsenal"], attack: ATTACKER, melee: [], most: 2, effect: "+1 die" },
  assault: { names: ["assault"], attack: [], melee: EITHER, most: 1, effect: "+1 die" },
  damage: { names: ["damage", "damaged"], attack: EITHER, melee: EITHER, most: MAX_POOL, effect: "−1 die each" },
  revenge: {
    names: ["revenge", "revenge marker"],
    attack: TARGET,
    melee: TARGET,
    most: MAX_POOL,
    effect: "+1 attack die each",
  },
  tragedy: {
    names: ["tragedy", "tragedies"],
    attack: ATTACKER,
    melee: ATTACKER,
    most: MAX_POOL,
    effect: "+1 die each",
  },
  ambush: { names: ["ambush"], attack: ATTACKER, melee: ATTACKER, most: 1, effect: "+1 die" },
  cover: { names: ["cover"], attack: TARGET, melee: [], most: 1, effect: "+1 defence die" },
  screen: {
    names: ["screen", "minoffski", "minoffski screen"],
    attack: TARGET,
    melee: [],
    most: 1,
    effect: "+1 defence die, unless in cover",
  },
  pointBlank: { names: ["point blank"], attack: ATTACKER, melee: [], most: 1, effect: "denies cover" },
  artillery: { names: ["artillery"], attack: ATTACKER, melee: [], most: 1, effect: "range is 1 stick longer" },
  funnels: { names: ["funnels"], attack: ATTACKER, melee: [], most: 1, effect: "2 dice, whatever the range or cover" },
  barrage: { names: ["barrage"], attack: ATTACKER, melee: [], most: 1, effect: "5 dice, whatever the range or cover" },
  water: {
    names: ["water", "in water"],
    attack: TARGET,
    melee: EITHER,
    most: 1,
    effect: "cover, and −1 melee die unless a Marine",
  },
  armourForm: { names: ["MA form", "MA"], attack: [], melee: EITHER, most: 1, effect: "−1 die" },
  desperation: {
    names: ["desperation", "desperate"],
    attack: [],
    melee: ATTACKER,
    most: 1,
    effect: "+1 die on the last hit left",
  },
  shieldDie: { names: ["shield die"], attack: [], melee: TARGET, most: 1, effect: "has a Shield and takes its die" },
  noShieldDie: {
    names: ["no shield die"],
    attack: [],
    melee: TARGET,
    most: 1,
    effect: "has a Shield but keeps its counter-hits",
  },
} as const satisfies Record<string, ModifierRule>;

export type ModifierName = keyof typeof MODIFIERS;

// Object.entries forgets that the keys are exactly the table's.
const ENTRIES = Object.entries(MODIFIERS) as [ModifierName, ModifierRule][];

/** How many of each modifier one fighter has. */
export type Modifiers = Partial<Record<ModifierName, number>>;

const PHRASE =
  /^(?:(?<whose>attacker|target|defender)(?:['’]s)?\s+)?(?:(?<before>\d+)\s*x?\s*)?(?<name>.+?)(?:\s*x?\s*(?<after>\d+))?$/i;

/** Reads phrases such as "ace", "2 arsenal" and "target 1 damage". */
export function parseModifiers(kind: AttackKind, phrases: readonly string[]): Record<Role, Modifiers> {
  const parsed: Record<Role, Modifiers> = { attacker: {}, target: {} };
  for (const phrase of phrases) {
    const { whose, before, name = "", after } = PHRASE.exec(phrase.trim())?.groups ?? {};
    const [id, rule] = ruleNamed(name, phrase);
    const role = roleFor(kind, rule, whose);
    const amount = (parsed[role][id] ?? 0) + Number(before ?? after ?? 1);
    if (amount > rule.most) throw new Refusal(`${quoted(phrase)}: the ${role} can have at most ${rule.most} of that.`);
    parsed[role][id] = amount;
  }
  return parsed;
}

function ruleNamed(name: string, phrase: string): [ModifierName, ModifierRule] {
  const [entry] = allNamed(name, ENTRIES, ([, rule]) => rule.names.flatMap((each) => [each, `${each}s`]));
  if (entry) return entry;
  const help = didYouMean(
    name,
    ENTRIES.map(([, rule]) => rule.names[0]),
  );
  throw new Refusal(
    `${quoted(phrase)} is not an MS ERA modifier.${help || " Separate them with commas: “ace, shield, target 1 damage”."}`,
  );
}

function roleFor(kind: AttackKind, rule: ModifierRule, whose: string | undefined): Role {
  const what = kind === "melee" ? "a melee" : "a shot";
  const [usual] = rule[kind];
  if (usual === undefined) throw new Refusal(`${quoted(rule.names[0])} has no effect on ${what}. Leave it out.`);
  if (whose === undefined) return usual;
  const role = whose.toLowerCase() === "attacker" ? "attacker" : "target";
  if (!rule[kind].includes(role))
    throw new Refusal(`In ${what}, ${quoted(rule.names[0])} matters only for the ${usual}.`);
  return role;
}

export function suggestedModifiers(kind: AttackKind): Choice[] {
  return ENTRIES.flatMap(([, rule]) =>
    rule[kind].map((role, index) => {
      const value = `${index > 0 ? `${role} ` : ""}${rule.most > 2 ? "1 " : ""}${rule.names[0]}`;
      return { value, label: value, note: `${role}: ${rule.effect}` };
    }),
  );
}
