import { Refusal } from "../../engine/basics/refusal.js";
import type { Transaction } from "../../store/database.js";
import { DAY } from "../../time/durations.js";
import type { Person } from "../people/players.js";
import { countFriendliesSince, countLiveComputerGames, countLiveFriendlies } from "../storage/tables/seats.js";

/**
 * How many games one person can have, over all servers. League games and invitations don't count, as other people
 * make them. Write the person's row first in the same transaction, so that their other requests wait for the count.
 */

export const MAX_LIVE_GAMES = 50;
export const MAX_COMPUTER_GAMES = 10;
export const MAX_NEW_GAMES_PER_DAY = 200;

const HOW_TO_END_ONE = "/game list shows those in this server, and /game concede or /game cancel ends one.";

export async function checkRoomForGame(db: Transaction, person: Person): Promise<void> {
  if ((await countLiveFriendlies(db, person)) < MAX_LIVE_GAMES) return;
  throw new Refusal(
    `${person.name} is in ${MAX_LIVE_GAMES} games, which is the limit outside leagues, and must finish one first. ${HOW_TO_END_ONE}`,
  );
}

export async function checkRoomForComputerGame(db: Transaction, person: Person): Promise<void> {
  if ((await countLiveComputerGames(db, person)) < MAX_COMPUTER_GAMES) return;
  throw new Refusal(
    `You can have ${MAX_COMPUTER_GAMES} games with the computer at once. Finish one first. ${HOW_TO_END_ONE}`,
  );
}

/** Games that have ended are kept, so starting and then cancelling or leaving them would otherwise fill the disk. */
export async function checkNewGamesToday(db: Transaction, person: Person, now: Date): Promise<void> {
  const since = new Date(now.getTime() - DAY);
  if ((await countFriendliesSince(db, person, since)) < MAX_NEW_GAMES_PER_DAY) return;
  throw new Refusal(
    `You have been in ${MAX_NEW_GAMES_PER_DAY} new games in 24 hours, which is the limit. Try again later.`,
  );
}
