import type { Choice } from "../forms/form.js";
import type { Line } from "../text/lines.js";
import type { Roller } from "./table.js";

export type AttackKind = "attack" | "melee";

/** An attack described in words and numbers, with no board. */
export interface QuickAttack {
  readonly kind: AttackKind;
  readonly attacker: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly part?: string;
  readonly range?: number;
  readonly cover?: boolean;
  readonly modifiers: readonly string[];
  /** The figures of a combatant that is a player's own model, as a force of that one unit. Its name is in its place above. */
  readonly drafts?: Readonly<Partial<Record<Role, string>>>;
}

export interface Odds {
  /** Who attacks whom, and with what dice. */
  readonly lines: readonly Line[];
  readonly outcomes: readonly { readonly label: string; readonly chance: number }[];
  /** The chance of at least one hit, or of whatever `hitMeans`, in a game where a hit may do nothing. */
  readonly hit: number;
  readonly hitMeans?: string;
}

/** The details of an attack that several games share, and so have options of their own. */
export const ATTACK_DETAILS = ["weapon", "part", "range", "cover"] as const;
export type AttackDetail = (typeof ATTACK_DETAILS)[number];

/** An attack between two pieces on the board, given by their tags. */
export interface BoardAttack extends Pick<QuickAttack, "kind" | "attacker" | "weapon" | "part"> {
  readonly target: string;
}

/** A weapon or a part, with what else players call it. */
export interface NamedChoice extends Choice {
  readonly aliases?: readonly string[];
}

export type Role = "attacker" | "target";

/** One thing that a player can say of an attack in its `with` option. */
export interface ModifierRule {
  readonly names: readonly [string, ...string[]];
  /**
   * Which roles can have the modifier in each kind of attack. The first is the default, and an empty list forbids it.
   */
  readonly attack: readonly Role[];
  readonly melee: readonly Role[];
  /** The largest number that can go with it, as in "2 arsenal" or "armour 3". */
  readonly most: number;
  /** The number that autocomplete offers with the modifier, where 1 would be useless. */
  readonly typical?: number;
  readonly effect: string;
}

export type ModifierTable<Name extends string> = Readonly<Record<Name, ModifierRule>>;

/** What commands ask of a game's attacks. A game makes this from its definition, with `attacksOf`. */
export interface Attacks<View> {
  readonly roster: readonly Choice[];
  /** The details that mean something in this kind of attack. The rest are refused by name before they get here. */
  details(kind: AttackKind): readonly AttackDetail[];
  /** A quick roll with bare figures, as a command's options: "attacker:3 target:2". */
  example(kind: AttackKind): string;
  /** A quick roll may leave its target out. */
  readonly isTargetOptional?: true;
  /**
   * The weapons for autocomplete, in a game whose details include `weapon`. `attacker` is as typed so far, or else a
   * tag in `view`. A player's own model has its `draft` instead.
   */
  weapons?(kind: AttackKind, attacker: string | undefined, view?: View, draft?: string): readonly NamedChoice[];
  readonly parts?: readonly NamedChoice[];
  readonly modifiers: ModifierTable<string>;
  /** Whether the text is a roster unit or a bare figure. */
  isCombatant(kind: AttackKind, role: Role, text: string): boolean;
  /** Refuses whatever `quickRoll` would, without rolling or working out any odds that are slow. */
  check(attack: QuickAttack): void;
  /** Modifiers that a quick roll takes from the game in its channel, such as the unit of distance. */
  inherited?(view: View, attack: QuickAttack): readonly string[];
  quickRoll(table: Roller, attack: QuickAttack): readonly Line[];
  quickOdds(attack: QuickAttack): Odds;
  /** Whether the attack's roll or odds may take tens of milliseconds, and so belong on a worker thread. */
  isSlow?(attack: QuickAttack): boolean;
  /** The odds between two pieces, whoever's turn it is. */
  boardOdds(view: View, attack: BoardAttack): Odds;
}
