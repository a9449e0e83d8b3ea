import { sideName } from "../../engine/basics/seat.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import type { HangarModel } from "../../games/hangar/model.js";
import { findLiveView, isSeatedView, type PlayerView, type SeatedView } from "../../games/player-view.js";
import { defaultSystems } from "../../games/servers/default-systems.js";
import { hangarOf } from "../../games/storage/tables/hangar-models.js";
import { autocompleteSystems } from "./autocomplete-choices.js";
import { autocompleteOption } from "./command.js";
import type { InteractionContext } from "./context.js";

export const SYSTEM_OPTION = autocompleteOption("Which game's rules, if not this channel's usual");

/** The ruleset, and any game, that a command such as /odds or /unit applies to. */
export interface CommandScope {
  readonly ruleset: Ruleset;
  /** This channel's live game, if it is of that system. */
  readonly playerView?: PlayerView;
  /** The sender's own models, for a command that names units. */
  readonly hangar?: readonly HangarModel[];
}

/**
 * Returns the user's view of this channel's live game. A server that has removed the bot keeps its games for a while,
 * but they are out of play.
 */
async function liveViewHere(context: InteractionContext): Promise<PlayerView | undefined> {
  return context.isOutsideServers ? undefined : findLiveView(context.app, context, context.person);
}

/** Returns the system that was named, or else the default here. */
export async function systemFor(context: InteractionContext, system: string | undefined): Promise<Ruleset> {
  if (system !== undefined || context.isOutsideServers) return rulesetNamed(system);
  return (await defaultSystems(context.app, context)).inForce;
}

/** The scope is the system that was named, or else that of this channel's game, or else the default. */
export async function commandScopeOf(context: InteractionContext, system: string | undefined): Promise<CommandScope> {
  const playerView = await liveViewHere(context);
  const ruleset = system === undefined && playerView ? playerView.ruleset : await systemFor(context, system);
  return { ruleset, playerView: playerView?.ruleset === ruleset ? playerView : undefined };
}

export async function withHangar({ app, person }: InteractionContext, scope: CommandScope): Promise<CommandScope> {
  return { ...scope, hangar: await hangarOf(app.db, person) };
}

/** As `commandScopeOf`, with the sender's hangar. */
export async function unitScopeOf(context: InteractionContext, system: string | undefined): Promise<CommandScope> {
  return withHangar(context, await commandScopeOf(context, system));
}

/** Autocompletes the systems under which a command's other options work. */
export async function systemsThatWork(
  context: InteractionContext,
  { system, ...others }: { readonly system?: string },
  works: (scope: CommandScope) => boolean,
): Promise<Choice[]> {
  const systems = autocompleteSystems(system);
  if (Object.values(others).every((value) => value === undefined)) return systems;
  const { playerView, hangar } = await unitScopeOf(context, undefined);
  return systems.filter(({ value }) => {
    const ruleset = rulesetNamed(value);
    return works({ ruleset, hangar, playerView: playerView?.ruleset === ruleset ? playerView : undefined });
  });
}

/** Returns the user's view of this channel's live game, if they have a seat in it. */
export async function findOwnView(context: InteractionContext): Promise<SeatedView | undefined> {
  const playerView = await liveViewHere(context);
  return playerView && isSeatedView(playerView) ? playerView : undefined;
}

export function pieceChoices({ ruleset, view, seat }: PlayerView, ownFirst = true): Choice[] {
  const rank = (piece: { readonly seat?: number }): number => Number((piece.seat === seat) !== ownFirst);
  return ruleset.rules
    .pieces(view)
    .toSorted((a, b) => rank(a) - rank(b))
    .map((piece) => ({
      value: piece.tag,
      label: `${piece.tag} ${piece.name}`,
      note: piece.seat === undefined ? undefined : sideName(piece.seat),
    }));
}
