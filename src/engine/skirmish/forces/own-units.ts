import { memoised, memoisedWeakly } from "../../basics/memo.js";
import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { Draft, OwnModel } from "../../core/force-builder.js";
import { checkUnitNameLength, HANGAR_MARK, modelCalled, namedExactly } from "../../text/own-names.js";
import { type PastedLine, pastedLines } from "../../text/pasted.js";
import type { ForceRules } from "./force-rules.js";
import { isReadable } from "./layout.js";
import { type ParsedDraft, parseDraft } from "./parse-draft.js";
import { inQuotes, replaceQuotedNames, type StandIns, standInsFor } from "./quoted-names.js";
import { unfolded } from "./segments.js";
import { isPlainName } from "./unit-names.js";
import type { FindModel } from "./unit-rules.js";

/** Reads and writes a force whose units have names of any kind, and finds a player's own models in what they type. */

function rosterNamesOf<Force, Unit>({ units }: ForceRules<Force, Unit>): string[] {
  return units.roster.map(units.nameOf);
}

export function namesIn<Force, Unit>({ units }: ForceRules<Force, Unit>, force: Force): string[] {
  return units.unitsOf(force).map(units.nameOf);
}

function withNamesChanged<Force, Unit>(
  { units }: ForceRules<Force, Unit>,
  force: Force,
  newName: (name: string) => string | undefined,
): Force {
  const renamed = units.unitsOf(force).map((unit) => {
    const name = newName(units.nameOf(unit));
    return name === undefined ? unit : units.withName(unit, name);
  });
  return units.withUnits(force, renamed);
}

/** Text that `readForce` reads back as the same force, whoever's models it is given. */
export function writeForce<Force, Unit>(rules: ForceRules<Force, Unit>, force: Force): string {
  const needsQuotes = (name: string): boolean => !isPlainName(name) && !rosterNamesOf(rules).includes(name);
  if (!namesIn(rules, force).some(needsQuotes)) return rules.format(force);
  const standIns = standInsFor(rules.format(force));
  const standIn = (name: string): string | undefined =>
    needsQuotes(name) ? standIns.hide(name, inQuotes(name)) : undefined;
  return standIns.restore(rules.format(withNamesChanged(rules, force, standIn)));
}

/** A menu lists a whole hangar at each press, and games share their rules. */
const MOST_MODELS_REMEMBERED = 400;

const modelReaderFor = memoisedWeakly((rules: ForceRules<unknown, unknown>) =>
  memoised(
    (draft: string) => {
      const { read, problems } = readForce(rules, draft);
      return { unit: read ? rules.units.unitsOf(read.force)[0] : new Refusal(problems[0]) };
    },
    (draft) => draft,
    MOST_MODELS_REMEMBERED,
  ),
);

/** Returns a refusal if this game's tables lack something that the model has. */
export function unitOfModel<Force, Unit>(rules: ForceRules<Force, Unit>, { draft }: OwnModel): Unit | Refusal {
  return modelReaderFor(rules)(draft).unit as Unit | Refusal; // These same rules have read it.
}

/** Whether the game has a meaning of its own for the text, which then comes before any model's name. */
function isGamesOwn<Force, Unit>(rules: ForceRules<Force, Unit>, text: string): boolean {
  return rules.isDetail(text) || isReadable(rules, text);
}

function modelFinder<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  models: readonly OwnModel[],
  standIns: StandIns,
): FindModel<Unit> {
  function modelFor(text: string): OwnModel | undefined {
    const hiddenName = standIns.nameFor(text);
    if (hiddenName !== undefined) return namedExactly(hiddenName, models);
    if (isGamesOwn(rules, text)) return undefined;
    return modelCalled(standIns.restore(text), models, rosterNamesOf(rules));
  }
  // The layout is worked out by reading each line several times.
  const search = memoised((text: string) => ({ found: orRefusal(() => modelFor(text)) }));
  return (text) => {
    const { found } = models.length > 0 ? search(text) : {};
    const unit = found && (found instanceof Refusal ? found : unitOfModel(rules, found));
    if (unit instanceof Refusal) throw unit;
    return unit;
  };
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

const MARK = ` ?${literally(HANGAR_MARK.trim())}`;
const MARKED_LETTER = new RegExp(`(\\p{L})${MARK}`, "giu");

/**
 * Returns a function that hides each model's whole name in a line, which then needs no quotes. In a part of a name,
 * such as "Gundam (Ver.Ka)", it takes off the brackets, which would otherwise be read as holding figures.
 */
function modelNameHider<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  models: readonly OwnModel[],
  standIns: StandIns,
): (line: string) => string {
  const names = models.map(({ name }) => name).sort((a, b) => b.length - a.length);
  function withoutName(line: string, name: string): string {
    const needsMark = isPlainName(name) || isGamesOwn(rules, name) || !/\p{L}/u.test(name);
    const whole = `(?:"${literally(name)}"|${literally(name)})(?:${MARK})${needsMark ? "" : "?"}`;
    const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${whole}(?![\\p{L}\\p{N}])`, "giu");
    return line.replace(pattern, (written) => standIns.hide(name, written));
  }
  const isInName = (text: string): boolean => names.some((name) => name.toLowerCase().includes(text.toLowerCase()));
  return (line) =>
    names
      .filter((name) => line.toLowerCase().includes(name.toLowerCase()))
      .reduce(withoutName, line)
      .replace(MARKED_LETTER, (marked, letter: string) => (standIns.nameFor(letter) === undefined ? marked : letter))
      .replace(/\(([^()]+)\)/g, (brackets, inside: string) =>
        isInName(brackets) && /\p{L}/u.test(inside) && !rules.isDetail(inside) ? ` ${inside}` : brackets,
      );
}

/** A spreadsheet saves a line that has quotes in quotes, and doubles those inside. */
function withoutCellQuotes(line: string): string {
  const [, cell] = /^"((?:[^"]*"")+[^"]*)",*$/.exec(line) ?? [];
  return cell?.replaceAll('""', '"') ?? line;
}

function namesakeWarnings<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  models: readonly OwnModel[],
  force: Force,
): string[] {
  const inForce = modelsIn(rules, force, models);
  return models
    .filter((model) => !inForce.includes(model) && namesIn(rules, force).includes(model.name))
    .map(({ name }) => `${name} here is the roster's. For your own model, write “${name}${HANGAR_MARK}”.`);
}

function readLines<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  lines: readonly PastedLine[],
  models: readonly OwnModel[],
): ParsedDraft<Force> {
  const standIns = standInsFor(lines.map(({ text }) => text).join());
  const hideModels = models.length > 0 ? modelNameHider(rules, models, standIns) : (line: string): string => line;
  function hideQuoted(name: string, written: string): string {
    checkUnitNameLength(name);
    return isPlainName(name) || name === "" ? name : standIns.hide(name, written);
  }
  const hidden = lines.map(({ number, text }) => ({
    number,
    text: hideModels(replaceQuotedNames(withoutCellQuotes(text), hideQuoted)),
  }));
  const findModel = modelFinder(rules, models, standIns);
  const isAnyHidden = hidden.some(({ text }) => standIns.restore(text) !== text);
  function parse(text: string): Force {
    const force = rules.parse(text, findModel);
    if (!isAnyHidden) return force;
    const named = withNamesChanged(rules, force, (name) => standIns.nameFor(name) ?? standIns.restore(name));
    const written = rules.format(named);
    if (standIns.restore(written) === written) return named;
    throw new Refusal("Only a unit's name can be in quotes, or be that of one of your models.");
  }
  const { read, problems } = parseDraft({ ...rules, parse }, hidden);
  const restored = (line: PastedLine): PastedLine => ({ ...line, text: standIns.restore(line.text) });
  return {
    problems: problems.map(standIns.restore),
    read: read && {
      force: read.force,
      title: read.title && restored(read.title),
      warnings: [...read.warnings.map(standIns.restore), ...namesakeWarnings(rules, models, read.force)],
      passedOver: read.passedOver.map(restored),
    },
  };
}

/** Reads a draft in which any of the models can stand where a roster unit could. */
export function readForce<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  draft: Draft,
  models: readonly OwnModel[] = [],
): ParsedDraft<Force> {
  const result = orRefusal(() =>
    readLines(rules, typeof draft === "string" ? pastedLines(unfolded(draft)) : draft, models),
  );
  return result instanceof Refusal ? { problems: [result.message] } : result;
}

/** A force of this unit alone, as text. */
export function writeUnit<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit): string {
  return writeForce(rules, rules.units.withUnits(rules.empty, [unit]));
}

/** Whether the unit has the model's figures, apart from whatever passes from one unit to its replacement. */
export function hasFiguresOf<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit, model: OwnModel): boolean {
  const original = unitOfModel(rules, model);
  if (original instanceof Refusal) return false;
  return writeUnit(rules, rules.units.inherit?.(original, unit) ?? original) === writeUnit(rules, unit);
}

/** A unit is the model of its name, however it is fitted out. Under a roster unit's name, it needs the figures too. */
export function isModel<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit, model: OwnModel): boolean {
  if (!namedExactly(rules.units.nameOf(unit), [model])) return false;
  return !rosterNamesOf(rules).includes(rules.units.nameOf(unit)) || hasFiguresOf(rules, unit, model);
}

export function modelsIn<Force, Unit, Model extends OwnModel>(
  rules: ForceRules<Force, Unit>,
  force: Force,
  models: readonly Model[],
): Model[] {
  return models.filter((model) => rules.units.unitsOf(force).some((unit) => isModel(rules, unit, model)));
}
