import { channelMention } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { allNamed } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import { isVacant } from "../../games/game.js";
import { cutOffGames, gamesInThreads, moveGame } from "../../games/locations/moving.js";
import { isSeatedView, loadPlayerView, type PlayerView } from "../../games/player-view.js";
import { gameName } from "../announcements/locations.js";
import { stripChoiceNotes } from "../interaction/autocomplete-choices.js";
import { destinationOf, type InteractionContext } from "../interaction/context.js";
import { type ActionRow, button, buttonRows, type MenuEntry, menuRows, panelButton } from "../messages/components.js";
import { OBSTACLE_WORDS } from "../messages/cut-off.js";
import { bold } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";

/** Handles pointing people to a game in another channel, and moving a game to this one. */

const MOST_GAMES_LINKED = 5;

export function gameChoice(playerView: PlayerView): Choice {
  return { value: playerView.gameId, label: gameName(playerView), note: playerView.headline };
}

/** Refuses a channel that a player cannot see, as they would lose on time without ever being pinged. */
async function checkEverybodyCanCome({ channel }: InteractionContext, { players }: PlayerView): Promise<void> {
  if (channel.kind === "private thread")
    throw new Refusal("A game can't move to a private thread. Use /game move-here where all its players can see it.");
  for (const { person, isInvited } of players) {
    if (person && !isInvited && (await channel.isHiddenFrom(person)))
      throw new Refusal(`${person.name} can't see this channel. Use /game move-here where all the players can.`);
  }
}

export async function moveHere(context: InteractionContext, gameId: string, needsThread: boolean): Promise<Reply> {
  const destination = destinationOf(context, needsThread);
  const playerView = await loadPlayerView(context.app, { gameId }, context.person);
  await checkEverybodyCanCome(context, playerView);
  await moveGame(context.app, gameId, context, destination);
  return {
    as: "panel",
    blocks: [`${bold(gameName(playerView))} carries on ${needsThread ? "in a new thread of this channel" : "here"}.`],
    rows: buttonRows(isSeatedView(playerView) ? [panelButton(gameId)] : []),
  };
}

function moveControls(context: InteractionContext, cutOff: readonly PlayerView[], needsThread: boolean): ActionRow[] {
  const [only, second] = cutOff;
  if (only && !second) {
    const canThread = context.channel.kind === "channel" && context.channel.missingForThread.length === 0;
    return buttonRows([
      button("Move it here", ["move", only.gameId, "here"], "go"),
      ...(canThread ? [button("Move it to a new thread", ["move", only.gameId, "thread"])] : []),
    ]);
  }
  const to = needsThread ? "thread" : "here";
  const entries = cutOff.map((each): MenuEntry => ({ ...gameChoice(each), control: ["move", each.gameId, to] }));
  return menuRows("move", needsThread ? "Move a game to a new thread" : "Move a game here", entries);
}

function cutOffLine(playerView: PlayerView): string {
  const { obstacle } = playerView.location;
  return `${bold(gameName(playerView))} can't be reached.${obstacle ? ` ${OBSTACLE_WORDS[obstacle]}.` : ""}`;
}

/** If no game is named, this moves the only one that could be meant, or else asks which. */
export async function moveNamedGame(
  context: InteractionContext,
  typed: string | undefined,
  needsThread: boolean,
): Promise<Reply> {
  const cutOff = await cutOffGames(context.app, context, context);
  if (cutOff.length === 0)
    throw new Refusal(
      `${context.isOrganiser ? "No game" : "None of your games"} in this server needs moving. A game can move when its channel is deleted, locked or closed to me.`,
    );
  const namesOf = (each: PlayerView): string[] => [each.gameId, gameName(each), stripChoiceNotes(gameName(each))];
  const meant = typed === undefined ? cutOff : allNamed(typed, cutOff, namesOf);
  const [first, second] = meant;
  if (!first) throw new Refusal(`${quoted(typed ?? "")} is no game that you can move. Leave out game to see them.`);
  if (!second) return moveHere(context, first.gameId, needsThread);
  const lines = meant.slice(0, MOST_GAMES_LINKED).map(cutOffLine);
  return { as: "private", blocks: [...lines, "Which one?"], rows: moveControls(context, meant, needsThread) };
}

function threadLine(playerView: PlayerView): string {
  const state = playerView.players.some(isVacant) ? "has an open seat" : "is";
  return `${bold(gameName(playerView))} ${state} in ${channelMention(playerView.location.channelId)}.`;
}

/**
 * Adds links to the user's games in other channels. Somebody who asks for a game where there is none is most likely
 * looking for those.
 */
export async function withLinksToOtherGames(context: InteractionContext, post: Post): Promise<Post> {
  const inThreads = await gamesInThreads(context.app, context, context);
  const cutOff = await cutOffGames(context.app, context, context);
  const lines = [...cutOff.map(cutOffLine), ...inThreads.map(threadLine)];
  return {
    ...post,
    blocks: [...post.blocks, ...lines.slice(0, MOST_GAMES_LINKED)],
    rows: [...(post.rows ?? []), ...moveControls(context, cutOff, false)],
  };
}
