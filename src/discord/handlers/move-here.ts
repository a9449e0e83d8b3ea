import { channelMention } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { allNamed } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import { isVacant } from "../../games/game.js";
import { cutOffGames, gamesInThreads, moveGame } from "../../games/places/moving.js";
import { isSeated, loadSitting, type Sitting } from "../../games/sitting.js";
import { gameName } from "../announcements/places.js";
import { type Call, destinationOf } from "../interaction/call.js";
import { withoutNotes } from "../interaction/suggestions.js";
import { button, buttonRows, type MenuEntry, menuRows, panelButton, type Row } from "../messages/components.js";
import { OBSTACLE_WORDS } from "../messages/cut-off.js";
import { bold } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";

/** Leading people to a game that is not in this channel, or bringing it here. */

const MOST_SIGNPOSTED = 5;

export function gameChoice(sitting: Sitting): Choice {
  return { value: sitting.gameId, label: gameName(sitting), note: sitting.headline };
}

/** A player who could not see the new channel would lose on time without ever being called. */
async function checkEverybodyCanCome({ room }: Call, { players }: Sitting): Promise<void> {
  if (room.kind === "private thread")
    throw new Refusal("A game can't move to a private thread. Use /game move-here where all its players can see it.");
  for (const { person, isInvited } of players) {
    if (person && !isInvited && (await room.isHiddenFrom(person)))
      throw new Refusal(`${person.name} can't see this channel. Use /game move-here where all the players can.`);
  }
}

export async function moveHere(call: Call, gameId: string, needsThread: boolean): Promise<Reply> {
  const destination = destinationOf(call, needsThread);
  const sitting = await loadSitting(call.games, { gameId }, call.person);
  await checkEverybodyCanCome(call, sitting);
  await moveGame(call.games, gameId, call, destination);
  return {
    as: "panel",
    blocks: [`${bold(gameName(sitting))} carries on ${needsThread ? "in a new thread of this channel" : "here"}.`],
    rows: buttonRows(isSeated(sitting) ? [panelButton(gameId)] : []),
  };
}

function moveControls(call: Call, cutOff: readonly Sitting[], needsThread: boolean): Row[] {
  const [only, second] = cutOff;
  if (only && !second) {
    const canThread = call.room.kind === "channel" && call.room.missingForThread.length === 0;
    return buttonRows([
      button("Move it here", ["move", only.gameId, "here"], "go"),
      ...(canThread ? [button("Move it to a new thread", ["move", only.gameId, "thread"])] : []),
    ]);
  }
  const to = needsThread ? "thread" : "here";
  const entries = cutOff.map((each): MenuEntry => ({ ...gameChoice(each), control: ["move", each.gameId, to] }));
  return menuRows("move", needsThread ? "Move a game to a new thread" : "Move a game here", entries);
}

function cutOffLine(sitting: Sitting): string {
  const { obstacle } = sitting.venue;
  return `${bold(gameName(sitting))} can't be reached.${obstacle ? ` ${OBSTACLE_WORDS[obstacle]}.` : ""}`;
}

/** With no game named, it takes the only one that could be meant, or else asks. */
export async function moveNamedGame(call: Call, typed: string | undefined, needsThread: boolean): Promise<Reply> {
  const cutOff = await cutOffGames(call.games, call, call);
  if (cutOff.length === 0)
    throw new Refusal(
      `${call.isOrganiser ? "No game" : "None of your games"} in this server needs moving. A game can move when its channel is deleted, locked or closed to me.`,
    );
  const namesOf = (each: Sitting): string[] => [each.gameId, gameName(each), withoutNotes(gameName(each))];
  const meant = typed === undefined ? cutOff : allNamed(typed, cutOff, namesOf);
  const [first, second] = meant;
  if (!first) throw new Refusal(`${quoted(typed ?? "")} is no game that you can move. Leave out game to see them.`);
  if (!second) return moveHere(call, first.gameId, needsThread);
  const lines = meant.slice(0, MOST_SIGNPOSTED).map(cutOffLine);
  return { as: "private", blocks: [...lines, "Which one?"], rows: moveControls(call, meant, needsThread) };
}

function threadLine(sitting: Sitting): string {
  const state = sitting.players.some(isVacant) ? "has an open seat" : "is";
  return `${bold(gameName(sitting))} ${state} in ${channelMention(sitting.venue.channelId)}.`;
}

/** Adds the way to the caller's other games. Somebody who asks for one where none is live is most likely looking for those. */
export async function signposted(call: Call, post: Post): Promise<Post> {
  const inThreads = await gamesInThreads(call.games, call, call);
  const cutOff = await cutOffGames(call.games, call, call);
  const lines = [...cutOff.map(cutOffLine), ...inThreads.map(threadLine)];
  return {
    ...post,
    blocks: [...post.blocks, ...lines.slice(0, MOST_SIGNPOSTED)],
    rows: [...(post.rows ?? []), ...moveControls(call, cutOff, false)],
  };
}
