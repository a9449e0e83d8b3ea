import { Refusal } from "../../basics/refusal.js";
import { type Seat, sideName } from "../../basics/seat.js";
import { formatSquare } from "../../board/square.js";
import type { Correction, CorrectionForms, CorrectionKind, Corrections } from "../../core/corrections.js";
import { choose, type Field, type Filling, type Form } from "../../forms/form.js";
import { fullName } from "../../text/piece-names.js";
import { count, dotted } from "../../text/words.js";
import { BY_TAG } from "../actions/fields.js";
import type { Battle, BattleAction, BattleEvent, BattleTable, BattleUnit, UnitOf } from "../battle.js";
import type { BattleView } from "../battle-view.js";
import { type Aspect, type Edit, type Figure, figure, numberField } from "./aspects.js";

/** What a unit can pay for a special action now. */
export interface Effort<T> {
  /** What it pays in, as one and as several, if not in actions. */
  readonly nouns?: readonly [string, string];
  readonly left: number;
  spend(amount: number): Edit<T>;
}

/** What can be corrected in one game. The view is a spectator's. */
interface Correctable<View, Unit, T> {
  /** Those that can be corrected and are not on the board. */
  passengers?(view: View): readonly Unit[];
  aspects(view: View, unit: Unit): readonly Aspect<T>[];
  /** Takes it out of the game, and scores nothing for anybody. */
  remove(table: T, tag: string): void;
  effort(view: View, unit: Unit): Effort<T>;
  /** Absent for a side that keeps none. */
  score?(view: View, seat: Seat): Figure<T> | undefined;
  /** Other numbers that belong to a side. */
  resources?(view: View, seat: Seat): readonly Figure<T>[];
}

const ACTION_NOUNS = ["action", "actions"] as const;
const NO_SCORE = "keeps no score: its units alone decide how it does";

function unitField<Unit extends BattleUnit>(units: readonly Unit[]): Field<Unit> {
  return {
    kind: "unit",
    prompt: "Which unit?",
    ...BY_TAG,
    candidates: units,
    describe: (unit) => ({ label: fullName(unit), note: dotted(sideName(unit.seat), formatSquare(unit.at)) }),
  };
}

function aspectField<T>(aspects: readonly Aspect<T>[]): Field<Aspect<T>> {
  return {
    kind: "choice",
    prompt: "Correct what?",
    candidates: aspects,
    leadsTo: ({ field }) => field,
    value: ({ name }) => name,
    describe: ({ name, now }) => ({ label: name, note: `now ${now}` }),
  };
}

function changeOf(subject: string, name: string, from: string | number, to: string | number): string {
  return `${subject}, ${name}: ${from} → ${to}`;
}

function* correct<State>(
  subject: string,
  field: Field<Aspect<BattleTable<State>>>,
): Filling<Correction<State, BattleEvent>> {
  const aspect = yield* choose(field);
  const { to, edit } = yield* aspect.fill();
  return { what: changeOf(subject, aspect.name, aspect.now, to), apply: edit };
}

function* correctScore<View extends BattleView, Unit, State>(
  game: Correctable<View, Unit, BattleTable<State>>,
  view: View,
): Filling<Correction<State, BattleEvent>> {
  function figuresOf(seat: Seat): Figure<BattleTable<State>>[] {
    const score = game.score?.(view, seat);
    return [...(score ? [score] : []), ...(game.resources?.(view, seat) ?? [])];
  }
  const seat = yield* choose<Seat>({
    kind: "target",
    prompt: "Which side?",
    candidates: [...view.sides.keys()],
    whyNot: (each) => (figuresOf(each).length > 0 ? undefined : `${sideName(each)} ${NO_SCORE}.`),
    value: sideName,
    describe: (each) => ({ label: sideName(each) }),
  });
  const aspects = figuresOf(seat).map((each) => figure(each));
  return yield* correct(sideName(seat), { ...aspectField(aspects), usual: aspects[0] });
}

function awardField<T>(seat: Seat, score: Figure<T> | undefined): Field<number> {
  if (score)
    return numberField("the award", 0, { ...score, least: score.least - score.now, most: score.most - score.now });
  return {
    ...numberField("the award", 0, { least: 0, most: 0 }),
    read() {
      throw new Refusal(`${sideName(seat)} ${NO_SCORE}. Leave the award out.`);
    },
  };
}

function* settleSpecialAction<View, Unit extends BattleUnit, State>(
  game: Correctable<View, Unit, BattleTable<State>>,
  view: View,
  unit: Unit,
): Filling<Correction<State, BattleEvent>> {
  const { nouns = ACTION_NOUNS, left, spend } = game.effort(view, unit);
  const cost = yield* choose(
    numberField(`the cost, as ${unit.tag} has ${count(left, ...nouns)} now`, 0, { least: 0, most: left }),
  );
  const score = game.score?.(view, unit.seat);
  const award = yield* choose(awardField(unit.seat, score));
  const scored = award === 0 ? undefined : score;
  return {
    what: `${fullName(unit)} takes a special action`,
    details: [
      ...(cost > 0 ? [`It spends ${count(cost, ...nouns)}.`] : []),
      ...(scored ? [changeOf(sideName(unit.seat), scored.name, scored.now, scored.now + award)] : []),
    ],
    apply(table) {
      if (cost > 0) spend(cost)(table);
      scored?.set(scored.now + award)(table);
    },
  };
}

function formOf<Result>(id: CorrectionKind, label: string, fill: () => Filling<Result>): Form<Result> {
  return { id, label, verb: "use", summary: label, fill };
}

function correctionForms<View extends BattleView, Unit extends BattleUnit, State>(
  game: Correctable<View, Unit, BattleTable<State>>,
  view: View & { readonly units: readonly Unit[] },
): CorrectionForms<State, BattleEvent> {
  const units = unitField<Unit>([...view.units, ...(game.passengers?.(view) ?? [])]);
  return {
    unit: formOf("unit", "Correcting a unit", function* () {
      const unit = yield* choose(units);
      return yield* correct(fullName(unit), aspectField(game.aspects(view, unit)));
    }),
    remove: formOf("remove", "Removing a unit", function* () {
      const unit = yield* choose(units);
      return { what: `${fullName(unit)} is removed from the game`, apply: (table) => game.remove(table, unit.tag) };
    }),
    score: formOf("score", "Correcting a score", () => correctScore(game, view)),
    special: formOf("special", "A special action", function* () {
      return yield* settleSpecialAction(game, view, yield* choose(units));
    }),
  };
}

type BattleCorrections<State, View> = Corrections<State, View, BattleAction, BattleEvent>;

/** A ruleset's `corrections`, given what can be corrected in its game and how play goes on afterwards. */
export function battleCorrections<State extends Battle, View extends BattleView<State>>(
  game: Correctable<View, UnitOf<State>, BattleTable<State>> & Omit<BattleCorrections<State, View>, "forms">,
): BattleCorrections<State, View> {
  return { forms: (view) => correctionForms(game, view), carryOn: game.carryOn, forcedAction: game.forcedAction };
}
