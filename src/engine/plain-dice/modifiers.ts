import { count } from "../text/words.js";
import { MAX_DICE, MAX_SIDES } from "./limits.js";
import { DIFFERS, insertion, type RollSource } from "./source.js";
import { type DiceTerm, type Faces, hasFace, type Selection } from "./syntax.js";
import { type DiceToken, numberIn } from "./tokens.js";

/** Reads a dice token and the modifiers that follow it into one term. */

interface Modifying {
  readonly source: RollSource;
  readonly dice: DiceTerm;
  readonly sides: number;
  readonly token: DiceToken;
}

const exactly = (face: number): Faces => [[face, face]];
const atLeast = (face: number): Faces => [[face, Number.POSITIVE_INFINITY]];
const atMost = (face: number): Faces => [[Number.NEGATIVE_INFINITY, face]];

/** The letters or signs that a modifier starts with, such as `ro` or `!!`. */
function nameOf({ text }: DiceToken): string {
  return /^[a-z!-]*/.exec(text)?.[0] ?? "";
}

function coversEveryFace(faces: Faces, sides: number): boolean {
  // The lowest face that is left out is either 1 or just above the end of a range.
  return [1, ...faces.map(([, to]) => to + 1)].every((face) => face > sides || hasFace(faces, face));
}

/**
 * Roll20 includes the number after `>` or `<`, and Avrae leaves it out. This asks which is meant, unless only one makes
 * sense.
 */
function openEnded({ source, sides, token }: Modifying, face: number): Faces {
  const isUpwards = token.text.includes(">");
  const isPlainExplosion = token.kind === "explode" && face === sides - 1;
  if (isUpwards && (face === sides || isPlainExplosion)) return atLeast(face);
  if (!isUpwards && face === 1) return atMost(face);
  const readings = [face, isUpwards ? face + 1 : face - 1].map((limit) =>
    source.reading(`${limit} or ${isUpwards ? "more" : "less"}`, [
      token,
      token.text.replace(/([<>])\s*\d+/, `$1=${limit}`),
    ]),
  );
  throw source.unclear(token, `includes the ${face} in some dice rollers, and not in others.`, readings);
}

/** The faces that a modifier names, if any. `bare` says what a number with no sign beside it means. */
function facesOf(modifying: Modifying, bare: (face: number) => Faces): Faces | undefined {
  const { text } = modifying.token;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [face, last] = numbers;
  if (face === undefined) return undefined;
  if (last !== undefined) return /\d-\d/.test(text) ? [[face, last]] : numbers.flatMap(exactly);
  if (/>=|\+|more|higher|better|above/.test(text)) return atLeast(face);
  if (/<=|less|lower|under|below/.test(text)) return atMost(face);
  if (/[<>]/.test(text)) return openEnded(modifying, face);
  return text.includes("=") ? exactly(face) : bare(face);
}

function checkPossible({ source, sides, token }: Modifying, faces: Faces): void {
  if (faces.some(([from, to]) => Math.max(from, 1) > Math.min(to, sides)))
    throw source.unclear(token, `names a face that a d${sides} does not have.`, source.asComment(token));
}

function checkEnds({ source, sides, token }: Modifying, faces: Faces): void {
  if (coversEveryFace(faces, sides))
    throw source.unclear(token, `would never stop, as it applies to every face of a d${sides}.`);
}

function addReroll(modifying: Modifying): void {
  const { source, dice, token } = modifying;
  const name = nameOf(token);
  if (name === "r") {
    const faces = token.text.slice(1).trim() || "1";
    const isBare = /^\d+$/.test(faces) && faces !== "1";
    throw source.unclear(token, DIFFERS, [
      source.reading(isBare ? `Reroll ${faces} or less, once` : "Reroll once", [
        token,
        `ro${isBare ? "<=" : ""}${faces}`,
      ]),
      source.reading(isBare ? `Reroll every ${faces}, repeatedly` : "Reroll repeatedly", [token, `rr${faces}`]),
      ...source.asComment(token),
    ]);
  }
  const bare = { ir: atMost, rg: atLeast, irg: atLeast }[name] ?? exactly;
  const added = facesOf(modifying, bare) ?? exactly(1);
  const once = !/^(?:rr|ir)|repeatedly/.test(token.text);
  if (dice.reroll && dice.reroll.once !== once)
    throw source.unclear(token, "is a second kind of reroll. Dice are rerolled either once or repeatedly.");
  checkPossible(modifying, added);
  dice.reroll = { faces: [...(dice.reroll?.faces ?? []), ...added], once };
  if (!once) checkEnds(modifying, dice.reroll.faces);
}

function addExplosion(modifying: Modifying): void {
  const { source, dice, sides, token } = modifying;
  const name = nameOf(token);
  const face = numberIn(token) ?? sides;
  if (/^e\d+$/.test(token.text) && face < sides) {
    throw source.unclear(token, DIFFERS, [
      source.reading(`Explode on ${face} only`, [token, `!${face}`]),
      source.reading(`Explode on ${face} or more`, [token, `!>=${face}`]),
      source.reading(`Explode once on ${face} or more`, [token, `!o>=${face}`]),
      ...source.asComment(token),
    ]);
  }
  if (token.text.startsWith("!="))
    throw source.unclear(token, DIFFERS, [source.reading(`Explode on ${face}`, [token, `!${face}`])]);
  const added = facesOf(modifying, name === "ie" ? atLeast : exactly) ?? exactly(sides);
  const unlessCompound = /^[!e]o|once/.test(token.text) ? "once" : "chain";
  const style = name === "!!" ? "compound" : unlessCompound;
  if (dice.explode && dice.explode.style !== style)
    throw source.unclear(token, "is a second kind of explosion on the same dice. Choose one.");
  checkPossible(modifying, added);
  dice.explode = { faces: [...(dice.explode?.faces ?? []), ...added], style };
  if (style !== "once") checkEnds(modifying, dice.explode.faces);
}

function addClamp(modifying: Modifying): void {
  const { source, dice, token } = modifying;
  const limit = token.text.startsWith("mi") ? "min" : "max";
  const face = numberIn(token) ?? 0;
  checkPossible(modifying, exactly(face));
  const isRepeated = dice[limit] !== undefined;
  dice[limit] = face;
  if (isRepeated || (dice.min ?? 0) > (dice.max ?? face))
    throw source.unclear(token, "conflicts with another limit on the same dice.");
}

function addCount(modifying: Modifying, field: "successes" | "failures"): void {
  const { source, dice, sides, token } = modifying;
  if (dice[field]) throw source.unclear(token, "is a second target for the same dice. Choose one.");
  const isLow = field === "failures" || nameOf(token) === "tl";
  const faces = facesOf(modifying, isLow ? atMost : atLeast) ?? [];
  const target = numberIn(token) ?? 0;
  if (field === "successes" && target > sides && dice.explode?.style !== "compound") {
    throw source.unclear(token, `is a target for each die, but a d${sides} never shows ${target}.`, [
      source.reading("Compare the total", [token, ` total${isLow ? "<=" : ">="}${target}`]),
      ...source.asComment(token),
    ]);
  }
  dice[field] = faces;
}

/** How many dice are left after keeping and dropping, if none explodes. */
export function diceKept({ count: rolled, selections }: DiceTerm): number {
  return selections.reduce((left, { action, count }) => (action === "keep" ? count : left - count), rolled);
}

function addSelection(source: RollSource, dice: DiceTerm, token: DiceToken): void {
  const action = /^[dpm-]/.test(token.text) ? "drop" : "keep";
  const usual = action === "keep" ? "highest" : "lowest";
  const unlessLow = /^[kdp-]h|high|best|top/.test(token.text) ? "highest" : usual;
  const end = /^[kdp-]l|low|worst|bottom/.test(token.text) ? "lowest" : unlessLow;
  const selection: Selection = { action, end, count: numberIn(token) ?? 1 };
  const available = diceKept(dice);
  const most = action === "keep" ? available : available - 1;
  const canGrow = action === "keep" && dice.explode !== undefined && selection.count <= MAX_DICE;
  if (selection.count < 1 || (selection.count > most && !canGrow)) {
    const problem = `can't ${action} ${selection.count} of ${count(available, "die", "dice")}.`;
    throw source.unclear(token, problem, source.asComment(token));
  }
  dice.selections.push(selection);
}

function addModifier(source: RollSource, dice: DiceTerm, token: DiceToken): void {
  if (token.kind === "select") {
    addSelection(source, dice, token);
    return;
  }
  if (dice.sides === "fate") throw source.unclear(token, "does not work on Fate dice, which can be kept or dropped.");
  const modifying = { source, dice, sides: dice.sides, token };
  if (token.kind === "reroll") addReroll(modifying);
  else if (token.kind === "explode") addExplosion(modifying);
  else if (token.kind === "clamp") addClamp(modifying);
  else addCount(modifying, token.kind === "successes" ? "successes" : "failures");
}

/**
 * Asks about a keep or drop that comes before a reroll or an explosion. Avrae applies modifiers as they are written,
 * and other rollers always keep and drop last.
 */
function checkOrder(source: RollSource, modifiers: readonly DiceToken[]): void {
  const selection = modifiers.find(({ kind }) => kind === "select");
  const late = modifiers.findLast(({ kind }) => ["reroll", "explode"].includes(kind));
  if (!selection || !late || late.start < selection.start) return;
  const problem = `comes before ${source.quote(late)}, and dice rollers disagree about which applies first.`;
  const moved = insertion(late.end, ` ${selection.text.replace(/^d(?=\d)/, "dl")}`);
  throw source.unclear(selection, problem, [source.reading("Keep or drop last", [selection, ""], moved)]);
}

function bareDice(source: RollSource, token: DiceToken): DiceTerm {
  const [amount = "", faces = ""] = token.text.replace(/\s/g, "").split("d");
  const numbered = faces === "%" ? 100 : Number(faces);
  const sides = faces.startsWith("f") ? "fate" : numbered;
  const dice: DiceTerm = { kind: "dice", count: Number(amount || 1), sides, selections: [] };
  if (dice.count < 1 || dice.count > MAX_DICE)
    throw source.unclear(token, `can't be rolled: a command has 1 to ${MAX_DICE} dice.`);
  if (sides !== "fate" && (sides < 2 || sides > MAX_SIDES))
    throw source.unclear(token, `can't be rolled: a die has 2 to ${MAX_SIDES} sides.`);
  return dice;
}

export function readDice(source: RollSource, token: DiceToken, modifiers: readonly DiceToken[]): DiceTerm {
  const dice = bareDice(source, token);
  checkOrder(source, modifiers);
  // A target beyond the highest face depends on whether the dice compound, so targets are read last.
  const isTarget = ({ kind }: DiceToken): number => Number(kind === "successes");
  for (const modifier of modifiers.toSorted((a, b) => isTarget(a) - isTarget(b))) addModifier(source, dice, modifier);
  const failures = modifiers.find(({ kind }) => kind === "failures");
  if (failures && !dice.successes) {
    const problem = "takes failures from successes, so it needs a target too, as in “6d10 t7 f1”.";
    throw source.unclear(failures, problem, source.asComment(failures));
  }
  return dice;
}
