import { memoised, memoisedWeakly } from "../../basics/memo.js";
import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { Draft, OwnModel } from "../../core/force-builder.js";
import { checkUnitNameLength, isSameName, LacksFigures } from "../../text/own-names.js";
import { type PastedLine, pastedLines } from "../../text/pasted.js";
import type { ForceRules } from "./force-rules.js";
import { type ModelSearch, modelFinder, withModelsHidden } from "./model-names.js";
import { type ParsedDraft, parseDraft } from "./parse-draft.js";
import { inQuotes, replaceQuotedNames, standInsFor } from "./quoted-names.js";
import { unfolded } from "./segments.js";
import { isPlainName } from "./unit-names.js";
import type { FindModel } from "./unit-rules.js";

/** Reads and writes a force whose units have names of any kind, and can be the player's own models. */

export function rosterNamesOf<Force, Unit>({ units }: ForceRules<Force, Unit>): string[] {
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

/** Returns a refusal if the model has no figures for this game, or has something that the game's tables lack. */
export function unitOfModel<Force, Unit>(rules: ForceRules<Force, Unit>, { name, draft }: OwnModel): Unit | Refusal {
  if (draft === undefined) return new LacksFigures(name);
  return modelReaderFor(rules)(draft).unit as Unit | Refusal; // These same rules have read it.
}

/** A spreadsheet saves a line that has quotes in quotes, and doubles those inside. */
function withoutCellQuotes(line: string): string {
  const [, cell] = /^"((?:[^"]*"")+[^"]*)",*$/.exec(line) ?? [];
  return cell?.replaceAll('""', '"') ?? line;
}

/** A game refuses to give one roster unit another's name, but it has seen only the name's stand-in. */
function checkGivenNames<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  text: string,
  { rosterNames, standIns }: ModelSearch,
  findModel: FindModel<Unit>,
): void {
  const listedAs = (letter: string): string | undefined =>
    rosterNames.find((name) => isSameName(name, standIns.nameFor(letter) ?? ""));
  const asListed = text.replace(/(?<=named ?:? ?)\S/gi, (letter) => listedAs(letter) ?? letter);
  if (asListed !== text) rules.parse(asListed, findModel);
}

/** Returns a parser of text with stand-ins, which gives each unit its real name. */
function parserWith<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  search: ModelSearch,
  lines: readonly PastedLine[],
): (text: string) => Force {
  const { standIns } = search;
  const modelFor = modelFinder(search, lines);
  function findModel(name: string): Unit | undefined {
    const model = modelFor(name);
    const unit = model && unitOfModel(rules, model);
    if (unit instanceof Refusal) throw unit;
    return unit;
  }
  return (text) => {
    const force = rules.parse(text, findModel);
    if (standIns.restore(text) === text) return force;
    checkGivenNames(rules, text, search, findModel);
    const named = withNamesChanged(rules, force, (name) => standIns.nameFor(name) ?? standIns.restore(name));
    const written = rules.format(named);
    if (standIns.restore(written) === written) return named;
    throw new Refusal("Only a unit's name can be in quotes, or be that of one of your models.");
  };
}

function readLines<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  lines: readonly PastedLine[],
  models: readonly OwnModel[],
): ParsedDraft<Force> {
  const standIns = standInsFor(lines.map(({ text }) => text).join());
  const search = { words: rules, rosterNames: rosterNamesOf(rules), models, standIns };
  function hideQuoted(name: string, written: string): string {
    checkUnitNameLength(name);
    return isPlainName(name) || name === "" ? name : standIns.hide(name, written);
  }
  const unquoted = lines.map(({ number, text }) => ({
    number,
    text: replaceQuotedNames(withoutCellQuotes(text), hideQuoted),
  }));
  const hidden = withModelsHidden(search, unquoted);
  const { read, problems } = parseDraft({ ...rules, parse: parserWith(rules, search, hidden) }, hidden);
  const restored = (line: PastedLine): PastedLine => ({ ...line, text: standIns.restore(line.text) });
  return {
    problems: problems.map(standIns.restore),
    read: read && {
      force: read.force,
      title: read.title && restored(read.title),
      warnings: read.warnings.map(standIns.restore),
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
