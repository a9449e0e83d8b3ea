import { allNamed, normalise } from "./names.js";
import {
  inPlace,
  Mistakes,
  MOST_MISTAKES,
  mistakesOf,
  orRefusal,
  type PastedLine,
  pastedLines,
  spanOf,
  tidyName,
} from "./pasted.js";
import { Refusal } from "./refusal.js";
import type { Ruleset } from "./ruleset.js";
import { RULESETS, rulesetNamed } from "./rulesets/registry.js";
import { appraise, faultsOf } from "./setup/appraisal.js";
import { headingIn, itemsOn } from "./setup/notation.js";
import { titleNotice } from "./setup/reading.js";
import { quoted } from "./words.js";

/** A text of one or more forces, each under `Force:` and `System:` lines or a Markdown heading. */

export interface NamedForce {
  readonly ruleset: Ruleset;
  readonly name: string;
  readonly draft: string;
}

export interface ReadForce extends NamedForce {
  /** The player gave no name, so it is called after its units. */
  readonly isUnnamed: boolean;
  /** What was assumed, for the player to check. */
  readonly notice?: string;
}

/** What the player said apart from the text. */
export interface Given {
  readonly name?: string;
  readonly system?: Ruleset;
  /** For a force whose system nothing names. */
  readonly usualSystem: Ruleset;
}

/** No change to the text would put this right, short of dropping forces. */
export class OneNameForMany extends Refusal {
  constructor(forces: number) {
    super(`That holds ${forces} forces, and one name won't do for them all. Leave the name out.`);
  }
}

export const MAX_DRAFT_LENGTH = 2000;
/** In each system. It is as many as one menu holds. */
export const MAX_SAVED_FORCES = 25;

/** Leaves room for bullets and notes. Reading a longer one would only hold up the bot. */
const MAX_SECTION_LENGTH = 3 * MAX_DRAFT_LENGTH;

interface Section {
  name?: string;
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

/** A line that names a system is a title with or without a mark. */
function marked(line: PastedLine): PastedLine {
  const { system } = titleParts(line.text);
  // A design has its figures in brackets, whatever it is called.
  const isDesign = line.text.includes("(") && !/\([^()]*\)$/.exec(line.text)?.[0].split(/[(),]/).some(isSystem);
  const isTitle = system !== undefined && !isDesign && !headingIn(line.text);
  return isTitle ? { ...line, text: `# ${line.text}` } : line;
}

function sectionsOf(lines: readonly PastedLine[]): Section[] {
  let section: Section = { lines: [] };
  const sections = [section];
  for (const line of lines.map(marked)) {
    const heading = headingIn(line.text);
    if (heading && (section.hasUnits || (section.isDeclared && heading.kind === "name"))) {
      section = { system: section.system, lines: [] };
      sections.push(section);
    }
    section.lines.push(line);
    if (!heading) section.hasUnits ||= itemsOn(line).length > 0;
    else if (heading.kind === "name") Object.assign(section, { name: heading.text, isDeclared: true });
    else if (heading.kind === "system") section.system = { ...line, text: heading.text };
    else {
      const { name, system } = titleParts(heading.text);
      if (name && !section.isDeclared) section.name = name;
      if (system) section.system = { ...line, text: system };
    }
  }
  return sections.filter(({ hasUnits, isDeclared }) => hasUnits || isDeclared);
}

/** A file of several forces may open with a plain title of its own. */
function withoutPreamble(sections: readonly Section[], given: Given): readonly Section[] {
  const [first, second] = sections;
  const [line, ...more] = first?.lines ?? [];
  if (!line || !second || more.length > 0) return sections;
  const ruleset = given.system ?? given.usualSystem;
  return isPlainTitle(ruleset, line) ? sections.slice(1) : sections;
}

function isPlainTitle(ruleset: Ruleset, line: PastedLine): boolean {
  return appraise(ruleset, `${line.text}\n#`).read?.title !== undefined;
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

/** The likely fix when no line can be read. */
function systemHint(tried: Ruleset, text: string): string[] {
  const fitting = RULESETS.find((ruleset) => {
    const read = ruleset === tried ? undefined : appraise(ruleset, text).read;
    return read !== undefined && read.lineUp.length > 0;
  });
  return fitting ? [`I read it as ${tried.name}. If it is not, put “System: ${fitting.name}” above it.`] : [];
}

export function nameAfterUnits(lineUp: readonly string[]): string {
  return tidyName([...new Set(lineUp)].join(", ")) ?? "Force";
}

function readSection(section: Section, given: Given): ReadForce {
  const ruleset = systemOf(section, given);
  const text = inPlace(section.lines);
  const opening = spanOf(section.lines);
  const placed = (problem: string): string => (/^Line \d/.test(problem) ? problem : `${opening}: ${problem}`);
  if (text.trim().length > MAX_SECTION_LENGTH) throw new Refusal(placed("That is far more than a force can hold."));
  const appraisal = appraise(ruleset, text);
  const { read } = appraisal;
  if (!read)
    throw new Mistakes([...appraisal.problems.map(placed), ...(section.system ? [] : systemHint(ruleset, text))]);

  const faults = faultsOf(appraisal).map(placed);
  if (faults.length > 0) throw new Mistakes(faults);
  if (read.lineUp.length === 0) throw new Refusal(`${opening}: this force has no units. List them below, one a line.`);
  if (read.draft.length > MAX_DRAFT_LENGTH)
    throw new Refusal(`${opening}: this force takes over ${MAX_DRAFT_LENGTH} characters to write. Shorten its names.`);

  const name = tidyName(given.name ?? section.name ?? read.title?.text);
  const notice = read.title && titleNotice(read.title);
  return { ruleset, name: name ?? nameAfterUnits(read.lineUp), draft: read.draft, isUnnamed: !name, notice };
}

function checkNameIsNew(force: ReadForce, earlier: readonly ReadForce[], { lines }: Section): void {
  const isTwin = ({ ruleset, name }: ReadForce): boolean =>
    ruleset === force.ruleset && normalise(name) === normalise(force.name);
  if (!force.isUnnamed && earlier.some(isTwin))
    throw new Refusal(`Line ${lines[0]?.number}: an earlier force is also called ${quoted(force.name)}. Rename one.`);
}

/** A command's option holds one line, so its headings end at semicolons, as its units do. */
function unfolded(text: string): string {
  const isFolded = !/[\r\n]/.test(text.trim()) && text.split(";").some((part) => headingIn(part.trim()));
  return isFolded ? text.replaceAll(";", "\n") : text;
}

/** Gives all of the forces, or refuses with their mistakes. */
export function readForceFile(text: string, given: Given): ReadForce[] {
  const sections = withoutPreamble(sectionsOf(pastedLines(unfolded(text))), given);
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
  return forces;
}

/** A text that `readForceFile` reads back as the same forces. */
export function formatForceFile(forces: readonly NamedForce[]): string {
  return forces.map(({ name, ruleset, draft }) => `Force: ${name}\nSystem: ${ruleset.name}\n${draft}\n`).join("\n");
}
