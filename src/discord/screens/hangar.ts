import { chunks } from "../../engine/basics/lists.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { NamedForce } from "../../engine/rulesets/force-file.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { designingView, faultsOf } from "../../engine/skirmish/forces/standalone-review.js";
import { stemOf } from "../../engine/text/tags.js";
import { count, dotted, listOf, quoted } from "../../engine/text/words.js";
import { MAX_MODELS } from "../../games/hangar/hangar.js";
import { draftIn, type Figures, type HangarModel } from "../../games/hangar/model.js";
import type { ForceUpdates } from "../../games/hangar/saved-forces.js";
import { type Button, button, buttonRows, menuRows } from "../messages/components.js";
import type { ModelControl } from "../messages/controls.js";
import { bold, codeBlock, escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { MOST_NOTES } from "./draft-unit.js";
import { problemBlocks, unarmedBlocks } from "./force-problems.js";

/** The screens of /hangar: the list, a model's card, and deleting it. */

/** As many as fit a phone, at two lines each. */
const MODELS_PER_PAGE = 10;

export function modelControl(does: ModelControl[1], { id }: HangarModel, ruleset?: Ruleset): ModelControl {
  return ["model", does, id, ruleset?.id ?? ""];
}

export function gamesOf({ figures }: HangarModel): string {
  return figures.map(({ ruleset }) => ruleset.name).join(", ") || "no stats yet";
}

/** `only` is the system that the models were chosen by, if any. */
export function hangarListScreen(models: readonly HangarModel[], page: number, only?: Ruleset): Post {
  const pages = chunks(models, MODELS_PER_PAGE);
  const shown = Math.min(page, pages.length - 1);
  const listed = pages[shown] ?? [];
  const noteOn = (model: HangarModel): string => dotted(model.pilot, gamesOf(model), model.photoId && "photo");
  const turnTo = (label: string, to: number): Button[] =>
    pages[to] ? [button(label, ["hangar", only?.id ?? "", to])] : [];
  const size = only ? `${count(models.length, "model")} for ${only.name}` : `${models.length} of ${MAX_MODELS} models`;
  return {
    blocks: [
      bold(dotted("Your hangar", size, pages.length > 1 && `page ${shown + 1} of ${pages.length}`)),
      ...listed.map((model) => `${escapeMarkdown(model.name)}\n${subtext(noteOn(model))}`),
    ],
    rows: [
      ...menuRows(
        "model",
        "Look at one…",
        listed.map((model) => ({ label: model.name, note: noteOn(model), control: modelControl("show", model, only) })),
      ),
      ...buttonRows([...turnTo("Earlier", shown - 1), ...turnTo("Later", shown + 1)]),
    ],
  };
}

/** What the model is in one game, with whatever keeps it from being fielded. Beside a photo, a phone has no room for notes. */
export function figureBlocks({ ruleset, draft }: Figures, isBesidePhoto = false): string[] {
  const review = ruleset.forces.review(designingView(ruleset), draft);
  const [unit] = review.read?.units ?? [];
  if (!unit) return [bold(ruleset.name), codeBlock([draft]), ...problemBlocks(review.problems)];
  // A title has the name, and then perhaps what the unit counts as, in brackets.
  const countsAs = unit.title.slice(unit.name.length).replace(/^ \((.*)\)$/, "$1");
  return [
    `${bold(ruleset.name)} · ${escapeMarkdown(dotted(countsAs, unit.profile))}`,
    ...unit.notes.slice(0, isBesidePhoto ? 0 : MOST_NOTES).map(subtext),
    ...unarmedBlocks([unit]),
    ...problemBlocks(faultsOf(review)),
  ];
}

/** `record` is the line about its pilot and its service. */
export function identityBlocks({ name, tagStem }: Pick<HangarModel, "name" | "tagStem">, record: string): string[] {
  return [bold(name), escapeMarkdown(dotted(`Tag ${tagStem ?? stemOf(name)}`, record))];
}

/** The card shows the model's figures for `ruleset`, and has a menu of the other games. */
export function modelCardScreen(
  model: HangarModel,
  ruleset: Ruleset,
  record: string,
  photo: Pick<Post, "picture" | "caption">,
): Post {
  const draft = draftIn(model, ruleset);
  const games = RULESETS.filter((other) => other !== ruleset).map((other) =>
    draftIn(model, other) === undefined
      ? { label: other.name, note: "Give it stats for this game too", control: modelControl("design", model, other) }
      : { label: other.name, note: "See its stats", control: modelControl("show", model, other) },
  );
  const others = model.figures.filter((each) => each.ruleset !== ruleset).map((each) => each.ruleset.name);
  return {
    ...photo,
    blocks: [
      ...identityBlocks(model, record),
      ...(draft === undefined
        ? [`It has no stats for ${ruleset.name} yet.`]
        : figureBlocks({ ruleset, draft }, photo.picture !== undefined)),
      ...(others.length > 0 ? [subtext(`It has stats for ${listOf(others)}${draft ? " too" : ""}.`)] : []),
    ],
    rows: [
      ...menuRows("game", "In another game…", games),
      ...buttonRows([
        button(
          draft ? "Change stats" : "Give it stats",
          modelControl("design", model, ruleset),
          draft ? "plain" : "main",
        ),
        button("Delete", modelControl("delete?", model, ruleset)),
        button("Hangar", ["hangar", "", 0]),
      ]),
    ],
  };
}

const MOST_FORCES_NAMED = 4;

function namesOfForces(forces: readonly NamedForce[]): string {
  if (forces.length > MOST_FORCES_NAMED) return `${forces.length} of your saved forces`;
  return `your saved force${forces.length > 1 ? "s" : ""} ${listOf(forces.map(({ name }) => name))}`;
}

export function forcesChangedBlocks({ changed, kept }: ForceUpdates): string[] {
  return [
    ...(changed.length > 0 ? [subtext(`It has changed in ${namesOfForces(changed)} too.`)] : []),
    ...(kept.length > 0
      ? problemBlocks([`It keeps its old stats in ${namesOfForces(kept)}, where no game would allow the new ones.`])
      : []),
  ];
}

export function deletionScreen(model: HangarModel, ruleset?: Ruleset): Post {
  const lost = listOf(["its stats", ...(model.photoId ? ["its photo"] : [])]);
  return {
    blocks: [escapeMarkdown(`Delete ${model.name}, with ${lost}? Your saved forces and games keep their copies.`)],
    rows: buttonRows([
      button("Delete it", modelControl("delete", model), "danger"),
      button("Keep it", modelControl("show", model, ruleset), "main"),
    ]),
  };
}

/** Hands back the model's figures, in case it is wanted again. */
export function deletedScreen({ name, figures }: HangarModel): Post {
  const advice = figures.length > 0 ? " To get it back, give /hangar add its name and these stats." : "";
  return {
    blocks: [
      escapeMarkdown(`Deleted ${quoted(name)}.${advice}`),
      ...figures.flatMap(({ ruleset, draft }) => [subtext(ruleset.name), codeBlock([draft])]),
    ],
  };
}
