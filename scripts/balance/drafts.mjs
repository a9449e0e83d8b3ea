// Makes and varies legal forces through a game's ForceBuilder, knowing nothing else of the game.
// A draft is the builder's own text, with one line for each unit.

import { fillWithFirstOffered } from "../../dist/engine/forms/filling.js";
import { firstField, isOpen, optionsOf } from "../../dist/engine/forms/form.js";
import { fillAtRandom, pickAtRandom } from "../../dist/engine/forms/random-play.js";
import { faultsOf } from "../../dist/engine/skirmish/forces/standalone-review.js";
import { choosingView } from "./games.mjs";

/** The ids of the edits that every game has. All the others refit a unit or a hand. */
const NEW_UNIT_EDITS = ["add", "design"];
const UNIT_EDITS = [...NEW_UNIT_EDITS, "swap", "redesign", "drop", "clear"];

/** How many random edits in a row must fail before a force is taken to have no room left. */
const PATIENCE = 8;

/** A builder accepts any number of some lines, such as an empty hand. */
const MOST_COPIES = 30;

/** What every function here works with: a game's builder, the view that it reads, and a source of random numbers. */
export function workbench(ruleset, random, options) {
  return { builder: ruleset.forces, view: choosingView(ruleset, options), random };
}

/** The draft breaks no rule, though it may still have too few units. */
function fits({ builder, view }, draft) {
  return faultsOf(builder.review(view, draft)).length === 0;
}

/** The draft as the builder writes it, with like units together. Undefined if it is illegal. */
export function tidied({ builder, view }, draft) {
  const { read, problems } = builder.review(view, linesOf(draft).sort().join("\n"));
  return problems.length === 0 ? read.draft : undefined;
}

/** The same for drafts that differ only in the order of their units or of a unit's fittings. */
export function keyOf(draft) {
  const units = linesOf(draft).map((line) => line.split(/\W+/).filter(Boolean).sort().join(" "));
  return units.sort().join("\n");
}

function linesOf(draft) {
  return draft.split("\n").flatMap((line) => {
    const [, copies = 1, unit] = /^(?:(\d+)x )?(.*)$/.exec(line);
    return unit === "" ? [] : Array(Number(copies)).fill(unit);
  });
}

function lengthOf(draft) {
  return linesOf(draft).join().length;
}

function isRefit(id) {
  return !UNIT_EDITS.includes(id);
}

function isNewUnit(id) {
  return NEW_UNIT_EDITS.includes(id);
}

function editedAtRandom({ builder, view, random }, draft, isWanted) {
  const open = builder.edits(view, draft).filter((edit) => isWanted(edit.id) && isOpen(edit));
  return open.length > 0 ? fillAtRandom(pickAtRandom(open, random), random).result : draft;
}

/** Makes random edits for as long as they fit and add something, which is whatever makes the text longer. */
function grown(bench, start, isWanted) {
  let draft = start;
  for (let failures = 0; failures < PATIENCE; failures++) {
    const changed = editedAtRandom(bench, draft, isWanted);
    if (lengthOf(changed) <= lengthOf(draft) || !fits(bench, changed)) continue;
    draft = changed;
    failures = -1;
  }
  return draft;
}

function withRestSpent(bench, draft) {
  return grown(bench, grown(bench, draft, isNewUnit), isRefit);
}

function copiesOf(bench, unit) {
  const lines = [];
  while (lines.length < MOST_COPIES && fits(bench, [...lines, unit].join("\n"))) lines.push(unit);
  return lines.join("\n");
}

/** Removes lines at random until the draft fits. */
function trimmed(bench, draft) {
  const lines = linesOf(draft);
  while (lines.length > 0 && !fits(bench, lines.join("\n"))) lines.splice(Math.floor(bench.random() * lines.length), 1);
  return lines.join("\n");
}

/** A draft of each roster unit that fits the game by itself. */
function rosterDrafts(bench) {
  const add = bench.builder.edits(bench.view, "").find(({ id }) => id === "add");
  const field = firstField(add);
  return optionsOf(field)
    .map((option) => fillWithFirstOffered(add, [field.value(option)]).result)
    .filter((draft) => fits(bench, draft));
}

/** For each roster unit: as many of it as possible, and one of it with every refit that fits. */
export function extremes(bench) {
  return rosterDrafts(bench).flatMap((unit) => [
    grown(bench, copiesOf(bench, unit), isRefit),
    withRestSpent(bench, grown(bench, unit, isRefit)),
  ]);
}

/** As many as possible of one random unit, which has been refitted a little or to the full. */
export function randomForce(bench) {
  const plain = editedAtRandom(bench, "", isNewUnit);
  const refitted = bench.random() < 0.5 ? grown(bench, plain, isRefit) : editedAtRandom(bench, plain, isRefit);
  return withRestSpent(bench, copiesOf(bench, linesOf(refitted)[0]));
}

function withOneEdit(bench, lines) {
  return editedAtRandom(bench, lines.join("\n"), (id) => id !== "clear");
}

/** Makes the same refit to every copy of a unit. Two refits let one item be exchanged for another. */
function withCopiesRefitted(bench, lines) {
  const unit = pickAtRandom(lines, bench.random);
  const once = editedAtRandom(bench, unit, isRefit);
  const refitted = bench.random() < 0.5 ? once : editedAtRandom(bench, once, isRefit);
  return lines.map((line) => (line === unit ? refitted : line)).join("\n");
}

/** Gives what a unit carries to a new unit, which takes the place of every copy. No edit changes a design's body. */
function withNewBody(bench, lines) {
  const unit = pickAtRandom(lines, bench.random);
  const [body] = editedAtRandom(bench, "", isNewUnit).split(" with ");
  const rebuilt = unit.split(" with ").with(0, body).join(" with ");
  return lines.map((line) => (line === unit ? rebuilt : line)).join("\n");
}

function withOneUnitThroughout(bench, lines) {
  return copiesOf(bench, pickAtRandom(lines, bench.random));
}

function withUnitFromRival(bench, lines, rival) {
  const kept = lines.toSpliced(Math.floor(bench.random() * lines.length), 1);
  return [...kept, pickAtRandom(linesOf(rival), bench.random)].join("\n");
}

const MUTATIONS = [
  withOneEdit,
  withCopiesRefitted,
  withCopiesRefitted,
  withNewBody,
  withOneUnitThroughout,
  withUnitFromRival,
];

/** A force like `draft`, which may borrow a unit from `rival`. */
export function mutated(bench, draft, rival) {
  const changed = pickAtRandom(MUTATIONS, bench.random)(bench, linesOf(draft), rival);
  return withRestSpent(bench, trimmed(bench, changed));
}
