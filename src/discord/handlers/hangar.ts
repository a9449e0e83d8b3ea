import { present } from "../../engine/basics/lists.js";
import { isAccepted, Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS, rulesetNamed } from "../../engine/rulesets/registry.js";
import { designingView } from "../../engine/skirmish/forces/standalone-review.js";
import { modelCalled, namedExactly } from "../../engine/text/own-names.js";
import { listOf, quoted } from "../../engine/text/words.js";
import { addModel, changeModel, deleteModel, type ModelChange, modelWithId } from "../../games/hangar/hangar.js";
import { draftIn, type HangarModel } from "../../games/hangar/model.js";
import { removeModelPhoto } from "../../games/photos/model-photos.js";
import { serviceLine, withServiceRecords } from "../../games/record/service-records.js";
import { hangarOf } from "../../games/storage/tables/hangar-models.js";
import type { PhotoCrops } from "../../photos/cropping.js";
import type { InteractionContext } from "../interaction/context.js";
import type { Upload } from "../interaction/downloads.js";
import { commandScopeOf } from "../interaction/scope.js";
import { button, buttonRows } from "../messages/components.js";
import type { ModelControl } from "../messages/controls.js";
import { codeBlock, escapeMarkdown } from "../messages/markdown.js";
import { type Post, type Reply, withBlocksAbove } from "../messages/post.js";
import {
  deletedScreen,
  deletionScreen,
  forcesChangedBlocks,
  hangarListScreen,
  modelCardScreen,
  modelControl,
} from "../screens/hangar.js";
import { type ModelInDesigner, statsModal } from "../screens/model-designer.js";
import { openDesigner } from "./model-designer.js";
import { cardPhoto, readPhoto, setPhoto } from "./photos.js";

/** Handles a player's own models, by /hangar or by button. Every answer is private. */

export interface ModelOptions {
  readonly name: string;
  readonly stats?: string;
  readonly system?: string;
  readonly pilot?: string;
  readonly tag?: string;
  readonly photo?: Upload;
}

export const REMOVABLE = ["pilot", "photo", "tag", "stats"] as const;

const ADDED = "It is in your hangar.";
const EMPTY = "Your hangar is empty. Add a model with /hangar add.";

async function ownModelNamed({ app, person }: InteractionContext, name: string): Promise<HangarModel> {
  const hangar = await hangarOf(app.db, person);
  const model = modelCalled(name, hangar);
  if (model) return model;
  throw new Refusal(hangar.length > 0 ? `${quoted(name)} is not in your hangar. See it with /hangar list.` : EMPTY);
}

/** The system that was named, or else this channel's, unless the model has figures only for others. */
async function systemOf(context: InteractionContext, model: HangarModel, system?: string): Promise<Ruleset> {
  const { ruleset } = await commandScopeOf(context, system);
  return system !== undefined || draftIn(model, ruleset) ? ruleset : (model.figures[0]?.ruleset ?? ruleset);
}

export async function recordLineOf(
  { app }: InteractionContext,
  { id, playerId, pilot }: Omit<HangarModel, "figures">,
): Promise<string> {
  const [holder] = await withServiceRecords(app, [{ modelId: id, playerId, pilot }]);
  return serviceLine(present(holder, "the model's record"));
}

async function modelCard(context: InteractionContext, { model, ruleset }: ModelInDesigner): Promise<Post> {
  return modelCardScreen(model, ruleset, await recordLineOf(context, model), await cardPhoto(context, model.photoId));
}

/** Adds to a refusal of the stats which other games would take them. */
async function withSystemHint<Result>(
  work: Promise<Result>,
  { stats, system }: ModelOptions,
  tried: Ruleset,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal) || stats === undefined || system !== undefined) throw error;
    const fitting = RULESETS.filter((ruleset) =>
      isAccepted(() => ruleset.forces.modelDraft(designingView(ruleset), "Model", stats)),
    );
    if (fitting.length === 0 || fitting.includes(tried)) throw error;
    const games = listOf(
      fitting.map(({ id, name }) => `system:${id} for ${name}`),
      "or",
    );
    throw new Refusal(`Those are not stats for ${tried.name}. Add ${games}.`);
  }
}

/** A photo is slow to send again, so a mistake in the stats does not lose it: the model is added without them. */
async function addWithPhoto(
  context: InteractionContext,
  options: ModelOptions,
  ruleset: Ruleset,
  crops: PhotoCrops,
): Promise<Post> {
  const adding = (stats?: string): Promise<HangarModel> => addTyped(context, { ...options, stats }, ruleset);
  const added = await adding(options.stats).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const model = added instanceof Refusal ? await adding() : added;
  const news =
    added instanceof Refusal ? `⚠️ ${escapeMarkdown(added.message)} It is in your hangar without those stats.` : ADDED;
  const next = draftIn(model, ruleset)
    ? undefined
    : button("Give it stats", modelControl("design", model, ruleset), "main");
  return withBlocksAbove([news], await setPhoto(context, model.id, crops, next));
}

function addTyped({ app, person }: InteractionContext, options: ModelOptions, ruleset: Ruleset): Promise<HangarModel> {
  const { name, stats, pilot, tag } = options;
  const change = { pilot, tag, stats: stats === undefined ? undefined : { ruleset, text: stats } };
  return withSystemHint(addModel(app, person, name, ruleset, change), options, ruleset);
}

export async function addToHangar(context: InteractionContext, options: ModelOptions): Promise<Reply> {
  const { ruleset } = await commandScopeOf(context, options.system);
  if (options.photo)
    return {
      as: "private",
      ...(await addWithPhoto(context, options, ruleset, await readPhoto(context, options.photo))),
    };
  const subject = { model: await addTyped(context, options, ruleset), ruleset };
  if (options.stats === undefined) return { as: "private", ...withBlocksAbove([ADDED], openDesigner(subject)) };
  const news = `${ADDED} Use any part of its name in a force, /attack, /melee, /odds or /unit.`;
  return { as: "private", ...withBlocksAbove([news], await modelCard(context, subject)) };
}

interface EditOptions extends ModelOptions {
  readonly rename?: string;
  readonly remove?: (typeof REMOVABLE)[number];
}

function changeFrom({ rename, stats, pilot, tag, remove }: EditOptions, ruleset: Ruleset): ModelChange {
  const text = remove === "stats" ? null : stats;
  return {
    name: rename,
    pilot: remove === "pilot" ? null : pilot,
    tag: remove === "tag" ? null : tag,
    stats: text === undefined ? undefined : { ruleset, text },
  };
}

export async function editInHangar(context: InteractionContext, options: EditOptions): Promise<Reply> {
  const { name, system, photo, remove, ...typed } = options;
  if (remove && options[remove] !== undefined)
    throw new Refusal(`Either give the ${remove} or remove it, and not both.`);
  const before = await ownModelNamed(context, name);
  const ruleset = await systemOf(context, before, system);
  if (remove === "stats" && system === undefined && before.figures.length > 1)
    throw new Refusal("It has stats for several games. Say which to remove with the system option.");
  if ([photo, remove, ...Object.values(typed)].every((value) => value === undefined))
    return { as: "private", ...openDesigner({ model: before, ruleset }) };

  const crops = photo && (await readPhoto(context, photo));
  if (remove === "photo") await removeModelPhoto(context.app, context.person, before.id);
  const changing = changeModel(context.app, context.person, before.id, () => changeFrom(options, ruleset));
  const { model, forces } = await withSystemHint(changing, options, ruleset);
  const news = ["Saved. Games that have begun keep the model as it was.", ...forcesChangedBlocks(forces)];
  const screen = crops ? await setPhoto(context, model.id, crops) : await modelCard(context, { model, ruleset });
  return { as: "private", ...withBlocksAbove(news, screen) };
}

export async function listHangar(
  { app, person }: InteractionContext,
  system: string | undefined,
  page = 0,
): Promise<Post> {
  const only = system === undefined ? undefined : rulesetNamed(system);
  const hangar = await hangarOf(app.db, person);
  const models = hangar.filter((model) => !only || draftIn(model, only) !== undefined);
  if (models.length > 0) return hangarListScreen(models, page, only);
  throw new Refusal(
    hangar.length > 0 ? `None of your models has stats for ${only?.name}. /hangar add gives one some.` : EMPTY,
  );
}

export async function showModel(context: InteractionContext, name: string, system: string | undefined): Promise<Reply> {
  const model = await ownModelNamed(context, name);
  return { as: "private", ...(await modelCard(context, { model, ruleset: await systemOf(context, model, system) })) };
}

async function deleted({ app, person }: InteractionContext, model: HangarModel): Promise<Reply> {
  await deleteModel(app, person, model.id);
  return { as: "panel", ...deletedScreen(model) };
}

/** It asks first if it had to work out which model is meant, or if a photo would be lost. */
export async function deleteFromHangar(context: InteractionContext, name: string): Promise<Reply> {
  const model = await ownModelNamed(context, name);
  const isCertain = namedExactly(name, [model]) && model.photoId === undefined;
  return isCertain ? deleted(context, model) : { as: "private", ...deletionScreen(model) };
}

/** A modal forgets what was typed in it, so a refusal hands the text back. */
async function saveTypedStats(context: InteractionContext, subject: ModelInDesigner, text: string): Promise<Reply> {
  const { model: before, ruleset } = subject;
  try {
    const { model, forces } = await changeModel(context.app, context.person, before.id, () => ({
      stats: { ruleset, text },
    }));
    return {
      as: "panel",
      ...withBlocksAbove(forcesChangedBlocks(forces), await modelCard(context, { model, ruleset })),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      as: "panel",
      blocks: [`⚠️ ${escapeMarkdown(error.message)} Nothing was saved. You typed:`, codeBlock(text.split("\n"))],
      rows: buttonRows([
        button("Try again", modelControl("type", before, ruleset), "main"),
        button("Back", modelControl("show", before, ruleset)),
      ]),
    };
  }
}

export async function pressOnModel(
  context: InteractionContext,
  [, does, id, system]: ModelControl,
  typed: string,
): Promise<Reply> {
  const model = modelWithId(await hangarOf(context.app.db, context.person), id);
  const subject = { model, ruleset: await systemOf(context, model, system || undefined) };
  switch (does) {
    case "show":
      return { as: "panel", ...(await modelCard(context, subject)) };
    case "design":
      return { as: "panel", ...openDesigner(subject) };
    case "type":
      return statsModal(subject);
    case "typed":
      return saveTypedStats(context, subject, typed);
    case "delete?":
      return { as: "panel", ...deletionScreen(model, subject.ruleset) };
    case "delete":
      return deleted(context, model);
  }
}
