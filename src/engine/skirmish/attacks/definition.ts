import { isAccepted, Refusal } from "../../basics/refusal.js";
import type {
  AttackDetail,
  AttackKind,
  Attacks,
  BoardAttack,
  ModifierTable,
  Odds,
  QuickAttack,
  Role,
} from "../../core/attacks.js";
import type { Roller } from "../../core/table.js";
import type { Line } from "../../text/lines.js";
import type { Sides } from "./combatants.js";
import { type Modifiers, parseModifiers } from "./modifiers.js";
import { refuseIf } from "./refusals.js";

/** What a player says of an attack, apart from who makes it and on whom. `Name` is that of a modifier. */
export interface Statement<Name extends string> extends Pick<QuickAttack, "kind" | "drafts" | AttackDetail> {
  readonly modifiers: Sides<Modifiers<Name>>;
}

/** Two combatants and the conditions between them, which is all that an attack depends on. */
export interface Matchup<Fighter, Conditions> extends Sides<Fighter> {
  readonly conditions: Conditions;
  /** What odds on the board have had to assume: "As if they were in contact." */
  readonly assumptions?: readonly Line[];
}

/** A matchup with its dice worked out, ready to be rolled or to have its odds given. */
export interface ReadyAttack<Fighter, Conditions, Pools> extends Matchup<Fighter, Conditions> {
  readonly pools: Pools;
}

/**
 * One kind of attack. A player states its conditions or the board measures them, and the rest is the same for both:
 *
 *     combatant, stated ─┐            ┌─ roll ─ tell
 *                        ├── pools ───┤
 *     measured ──────────┘            └─ odds
 *
 * A quick roll is checked by `combatant` and `stated` alone. A unit in a game is a `Fighter` too.
 */
export interface AttackRules<View, Name extends string, Fighter, Conditions, Pools, Result> {
  /** The options, besides `with`, that mean something in this kind of attack. */
  readonly details: readonly AttackDetail[];
  /** A quick roll with bare figures, as a command's options: "attacker:3 target:2". */
  readonly example: string;
  /** Reads a roster unit, a model or a bare figure, with whatever the modifiers say of the unit itself. */
  combatant(text: string, role: Role, statement: Statement<Name>): Fighter;
  /** The conditions that a player states. Autocomplete calls it for every suggestion, so it must be quick. */
  stated(sides: Sides<Fighter>, statement: Statement<Name>): Conditions;
  /** Two pieces and their conditions as the board has them, whoever's turn it is. */
  measured(view: View, attack: BoardAttack): Matchup<Fighter, Conditions>;
  pools(attacker: Fighter, target: Fighter, conditions: Conditions): Pools;
  /** Rolls the dice, and changes neither combatant. */
  roll(table: Roller, attack: ReadyAttack<Fighter, Conditions, Pools>): Result;
  /** A quick roll's whole report: its heading, its dice, and what they would do to the units. */
  tell(attack: ReadyAttack<Fighter, Conditions, Pools>, result: Result): readonly Line[];
  odds(attack: ReadyAttack<Fighter, Conditions, Pools>): Odds;
  /** Whether the pools or the odds may take tens of milliseconds. */
  isSlow?(matchup: Matchup<Fighter, Conditions>): boolean;
}

/** Here the types of a game's own rules are opaque: values only go back to the rules that made them. */
type OpaqueRules<View, Name extends string> = AttackRules<View, Name, unknown, unknown, unknown, unknown>;

interface AttackDefinition<View, Name extends string>
  extends Pick<Attacks<View>, "roster" | "weapons" | "parts" | "isTargetOptional" | "inherited"> {
  /** A modifier is refused in any kind of attack, and for any role, that its row does not list. */
  readonly modifiers: ModifierTable<Name>;
  readonly attack: OpaqueRules<View, Name>;
  /** Absent in a game that has no melee. */
  readonly melee?: OpaqueRules<View, Name>;
}

/** A ruleset's `attacks`. Where the target is optional and left out, `combatant` is given empty text for it. */
export function attacksOf<View, Name extends string>(definition: AttackDefinition<View, Name>): Attacks<View> {
  const { attack, melee: _melee, ...catalogue } = definition;

  function rulesFor(kind: AttackKind): OpaqueRules<View, Name> {
    const rules = definition[kind];
    if (!rules) throw new Refusal("This game has no melee. Use /attack.");
    return rules;
  }

  function read(quick: QuickAttack): Matchup<unknown, unknown> {
    const { kind, weapon, part, range, cover, drafts } = quick;
    const rules = rulesFor(kind);
    refuseIf(quick.target === undefined && !definition.isTargetOptional, "A quick roll needs a target.");
    const modifiers = parseModifiers(definition.modifiers, kind, quick.modifiers);
    const statement = { kind, weapon, part, range, cover, modifiers, drafts };
    const attacker = rules.combatant(quick.attacker, "attacker", statement);
    const target = rules.combatant(quick.target ?? "", "target", statement);
    return { attacker, target, conditions: rules.stated({ attacker, target }, statement) };
  }

  function ready(kind: AttackKind, matchup: Matchup<unknown, unknown>): ReadyAttack<unknown, unknown, unknown> {
    const { attacker, target, conditions, assumptions } = matchup;
    return { attacker, target, conditions, assumptions, pools: rulesFor(kind).pools(attacker, target, conditions) };
  }

  return {
    ...catalogue,
    details: (kind) => definition[kind]?.details ?? [],
    example: (kind) => (definition[kind] ?? attack).example,
    isCombatant: (kind, role, text) =>
      isAccepted(() => rulesFor(kind).combatant(text, role, { kind, modifiers: { attacker: {}, target: {} } })),
    check: read,
    isSlow: (quick) => rulesFor(quick.kind).isSlow?.(read(quick)) ?? false,
    quickRoll(table, quick) {
      const rules = rulesFor(quick.kind);
      const readyAttack = ready(quick.kind, read(quick));
      return rules.tell(readyAttack, rules.roll(table, readyAttack));
    },
    quickOdds: (quick) => rulesFor(quick.kind).odds(ready(quick.kind, read(quick))),
    boardOdds(view, onBoard) {
      const rules = rulesFor(onBoard.kind);
      return rules.odds(ready(onBoard.kind, rules.measured(view, onBoard)));
    },
  };
}
