import { sum } from "../basics/lists.js";
import { orRefusal, Refusal } from "../basics/refusal.js";
import type { OwnModel } from "../core/force-builder.js";
import type { Ruleset } from "../core/ruleset.js";
import { FAR_TOO_MUCH } from "../skirmish/forces/notation.js";
import { replaceQuotedNames } from "../skirmish/forces/quoted-names.js";
import { headingIn, isNote, isTotal, segmentsOn, unfolded } from "../skirmish/forces/segments.js";
import { faultsOf, reviewAtAnySize } from "../skirmish/forces/standalone-review.js";
import { allNamed, normalise } from "../text/names.js";
import {
  isComment,
  isDivider,
  Mistakes,
  MOST_MISTAKES,
  mistakesOf,
  type ParseRemarks,
  type PastedLine,
  pastedLines,
  spanOf,
  tidyName,
} from "../text/pasted.js";
import { quoted } from "../text/words.js";
import { RULESETS, rulesetNamed } from "./registry.js";

/** Reads and writes a text of one or more forces, each under `Force:` and `System:` lines or a Markdown heading. */

export interface NamedForce {
  readonly ruleset: Ruleset;
  readonly name: string;
  readonly draft: string;
}

/** A force from a file. The first one's `passedOver` also lists the lines that belong to no force. */
export interface ReadForce extends NamedForce, ParseRemarks {
  /** The player gave no name, so it is called after its units. */
  readonly isUnnamed: boolean;
}

/** What the player gave in the command's options, apart from the text. */
export interface Given {
  readonly name?: string;
  readonly system?: Ruleset;
  /** The system of a force for which neither the text nor an option names one. */
  readonly usualSystem: Ruleset;
  /** The player's own models, by the id of their system. */
  readonly models?: Readonly<Record<string, readonly OwnModel[]>>;
}

/** The command gave one name for several forces. Editing the text would not put that right. */
export class OneNameForMany extends Refusal {
  constructor(forces: number) {
    super(`That holds ${forces} forces, and one name won't do for them all. Leave the name out.`);
  }
}

export const MAX_DRAFT_LENGTH = 2000;
/** The most that a player can keep for each game system, which is as many as one menu holds. */
export const MAX_SAVED_FORCES = 25;

/** Leaves room for bullets and notes. Reading a longer one would only hold up the bot. */
const MAX_SECTION_LENGTH = 3 * MAX_DRAFT_LENGTH;

interface Section {
  name?: PastedLine;
  /** It has a `Force:` line, so it must have units too. */
  isDeclared?: boolean;
  system?: PastedLine;
  hasUnits?: boolean;
  readonly lines: PastedLine[];
}

function isSystem(text: string): boolean {
  return allNamed(text, RULESETS, ({ name, id }) => [name, id]).length > 0;
}

/** "Raiders (MS ERA)", "MS ERA: Raiders", or either part alone. */
function titleParts(title: string): { name?: string; system?: string } {
  const parts = title.split(/[()[\]:,|·]| [-–—] /).filter((part) => part.trim() !== "");
  const system = parts.find(isSystem)?.trim();
  if (system === undefined) return { name: title };
  const rest = parts.filter((part) => !isSystem(part)).map((part) => part.trim());
  return { name: rest.join(", ") || undefined, system };
}

/** Puts # before a line that names a system, because that is a title whether or not it is marked as one. */
function marked(line: PastedLine): PastedLine {
  const { name = "", system } = titleParts(replaceQuotedNames(line.text, () => "unit"));
  // A design has its figures in brackets, whatever it is called.
  const isDesign = line.text.includes("(") && !/\([^()]*\)$/.exec(line.text)?.[0].split(/[(),]/).some(isSystem);
  const isCounted = /^\d+ ?[x×] | [x×] ?\d+$/i.test(name);
  const isTitle = system !== undefined && !isDesign && !isCounted && !headingIn(line.text);
  return isTitle ? { ...line, text: `# ${line.text}` } : line;
}

/** The force's name and its system, as far as a line gives them. */
function headingParts(text: string): { name?: string; system?: string } {
  const heading = headingIn(text);
  if (!heading) return {};
  return heading.kind === "title" ? titleParts(heading.text) : { [heading.kind]: heading.text };
}

function mayHoldUnits(line: PastedLine): boolean {
  return segmentsOn(line).some(({ text }) => !isNote(text) && (!isTotal(text) || /\(\p{L}/u.test(text)));
}

function sectionsOf(lines: readonly PastedLine[]): Section[] {
  let section: Section = { lines: [] };
  const sections = [section];
  for (const line of lines.map(marked)) {
    const kind = headingIn(line.text)?.kind;
    if (kind && (section.hasUnits || (section.isDeclared && kind === "name"))) {
      section = { system: section.system, lines: [] };
      sections.push(section);
    }
    section.lines.push(line);
    const { name, system } = headingParts(line.text);
    if (!kind) section.hasUnits ||= mayHoldUnits(line);
    if (kind === "name" || (name && !section.isDeclared)) section.name = { ...line, text: name ?? "" };
    if (kind === "name") section.isDeclared = true;
    if (system !== undefined) section.system = { ...line, text: system };
  }
  return sections.filter(({ hasUnits, isDeclared }) => hasUnits || isDeclared);
}

/** A file of several forces may open with a plain title of its own. */
function withoutPreamble(sections: readonly Section[], given: Given): readonly Section[] {
  const [first, second] = sections;
  const [line, ...more] = first?.lines ?? [];
  const heading = second?.lines[0];
  if (!line || !heading || more.length > 0) return sections;
  return reviewAtAnySize(given.system ?? given.usualSystem, [line, heading]).read?.title ? sections.slice(1) : sections;
}

function systemOf({ system: line }: Section, given: Given): Ruleset {
  if (!line) return given.system ?? given.usualSystem;
  const named = orRefusal(() => rulesetNamed(line.text));
  if (named instanceof Refusal) throw new Refusal(`Line ${line.number}: ${named.message}`);
  if (given.system && given.system !== named) {
    throw new Refusal(
      `Line ${line.number}: this is for ${named.name}, but the system option says ${given.system.name}. Change one of them.`,
    );
  }
  return named;
}

/** Suggests another system, if that can read the lines. */
function systemHint(tried: Ruleset, lines: readonly PastedLine[], { models }: Given): string[] {
  const fitting = RULESETS.find((ruleset) => {
    const read = ruleset === tried ? undefined : reviewAtAnySize(ruleset, lines, models?.[ruleset.id]).read;
    return read !== undefined && read.lineUp.length > 0;
  });
  return fitting ? [`I read it as ${tried.name}. If it is not, put “System: ${fitting.name}” above it.`] : [];
}

export function nameAfterUnits(lineUp: readonly string[]): string {
  return tidyName([...new Set(lineUp)].join(", ")) ?? "Force";
}

/** Whether everything that this heading gives was used, so that it need not be reported as passed over. */
function isHeeded({ number, text }: PastedLine, section: Section, given: Given): boolean {
  const { name, system } = headingParts(text);
  const isItsName = number === section.name?.number && given.name === undefined && tidyName(name) !== undefined;
  const isItsSystem = number === section.system?.number;
  return (isItsName || isItsSystem) && (!name || isItsName) && (!system || isItsSystem);
}

function readSection(section: Section, given: Given): ReadForce {
  const ruleset = systemOf(section, given);
  const { lines } = section;
  const opening = spanOf(lines);
  const placed = (problem: string): string => (/^Line \d/.test(problem) ? problem : `${opening}: ${problem}`);
  if (sum(lines.map(({ text }) => text.length + 1)) > MAX_SECTION_LENGTH) throw new Refusal(placed(FAR_TOO_MUCH));
  const review = reviewAtAnySize(ruleset, lines, given.models?.[ruleset.id]);
  const { read } = review;
  if (!read)
    throw new Mistakes([...review.problems.map(placed), ...(section.system ? [] : systemHint(ruleset, lines, given))]);

  const faults = faultsOf(review).map(placed);
  if (faults.length > 0) throw new Mistakes(faults);
  if (read.lineUp.length === 0) throw new Refusal(`${opening}: this force has no units. List them below, one a line.`);
  if (read.draft.length > MAX_DRAFT_LENGTH)
    throw new Refusal(`${opening}: this force takes over ${MAX_DRAFT_LENGTH} characters to write. Shorten its names.`);

  const name = tidyName(given.name ?? section.name?.text ?? read.title?.text);
  return {
    ruleset,
    name: name ?? nameAfterUnits(read.lineUp),
    draft: read.draft,
    isUnnamed: !name,
    warnings: read.warnings,
    passedOver: read.passedOver.filter((line) => !isHeeded(line, section, given)),
  };
}

function checkNameIsNew(force: ReadForce, earlier: readonly ReadForce[], { lines }: Section): void {
  const isTwin = ({ ruleset, name }: ReadForce): boolean =>
    ruleset === force.ruleset && normalise(name) === normalise(force.name);
  if (!force.isUnnamed && earlier.some(isTwin))
    throw new Refusal(`Line ${lines[0]?.number}: an earlier force is also called ${quoted(force.name)}. Rename one.`);
}

/** Returns all of the forces, or refuses with their mistakes. */
export function readForceFile(text: string, given: Given): ReadForce[] {
  const lines = pastedLines(unfolded(text));
  const said = lines.filter((line) => !isComment(line.text) && !isDivider(line.text));
  const sections = withoutPreamble(sectionsOf(said), given);
  if (sections.length === 0) throw new Refusal("There are no units in that. Write one on each line.");
  if (sections.length > MAX_SAVED_FORCES * RULESETS.length)
    throw new Refusal(`That holds ${sections.length} forces, and you can keep ${MAX_SAVED_FORCES} for each game.`);
  if (sections.length > 1 && given.name !== undefined) throw new OneNameForMany(sections.length);

  const forces: ReadForce[] = [];
  const mistakes: string[] = [];
  for (const section of sections) {
    const refusal = orRefusal(() => {
      const force = readSection(section, given);
      checkNameIsNew(force, forces, section);
      forces.push(force);
    });
    if (refusal) mistakes.push(...mistakesOf(refusal));
    if (mistakes.length > MOST_MISTAKES) break;
  }
  if (mistakes.length > 0) throw new Mistakes([...new Set(mistakes)]);
  const inForces = new Set(sections.flatMap((section) => section.lines.map(({ number }) => number)));
  const others = lines.filter(({ number }) => !inForces.has(number));
  return forces.map((force, index) => (index > 0 ? force : { ...force, passedOver: [...others, ...force.passedOver] }));
}

/** A text that `readForceFile` reads back as the same forces. */
export function formatForceFile(forces: readonly NamedForce[]): string {
  return forces.map(({ name, ruleset, draft }) => `Force: ${name}\nSystem: ${ruleset.name}\n${draft}\n`).join("\n");
}
