import { present } from "../engine/lists.js";
import type { Outcome } from "../engine/ruleset.js";
import { type Seat, sideName } from "../engine/seat.js";
import { dotted, listOf } from "../engine/words.js";
import { isVacant } from "../games/game.js";
import type { Bulletin } from "../games/outbox.js";
import type { Sitting } from "../games/sitting.js";
import { LEVELS } from "../opponent/player.js";
import type { Picture } from "../render/picture.js";
import { button, buttonRows, panelButton, type Row } from "./components.js";
import { bold, markdown, mention, plain, subtext } from "./markdown.js";
import type { Post } from "./post.js";
import { pictureOf } from "./screens/board.js";
import { discordIds, lineUp, occupant, occupants } from "./sides.js";

/** A public post. Only those in `pings` are notified, whoever else it mentions. */
export interface Announcement extends Post {
  readonly pings: readonly string[];
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function invitation(sitting: Sitting): string {
  const { players, teams } = sitting;
  const [, other, third] = players;
  const described = (seat: Seat): string =>
    players[seat] && isVacant(players[seat])
      ? `${sideName(seat)} (open)`
      : `${sideName(seat)} (${occupant(sitting, seat)})`;
  if (!other || third || teams?.length === 1) return `${lineUp(sitting, described)}.`;
  const host = `${occupants(sitting, [0])} (${sideName(0)})`;
  return isVacant(other) ? `${host} is looking for an opponent.` : `${host} challenges ${occupants(sitting, [1])}.`;
}

/** With several open seats, which one a player takes decides their team or their role. */
function seatButtons({ players, roles, gameId }: Sitting): Row[] {
  const open = players.filter((player) => player.isInvited || isVacant(player));
  if (open.length === 0) return [];
  const joins = open.map(({ seat }) =>
    open.length === 1
      ? button("Join", ["join", gameId], "go")
      : button(dotted(`Join as ${sideName(seat)}`, roles?.[seat]), ["seat", gameId, seat], "go"),
  );
  const computers = LEVELS.map((level) => button(`Add ${level} computer`, ["computer", gameId, level]));
  return [...buttonRows(joins), ...buttonRows(computers)];
}

function lobby(sitting: Sitting, draws: readonly string[]): Announcement {
  const { ruleset, view, players } = sitting;
  const invited = players.filter(({ isInvited }) => isInvited).map(({ seat }) => seat);
  const isByPost = players.filter(({ computer }) => !computer).length > 1;
  const length = subtext(`Expect about ${ruleset.story.handOvers(view)} hand-overs: at one a day, that many days.`);
  return {
    blocks: [...markdown(ruleset.story.briefing(view)), ...draws, ...(isByPost ? [length] : []), invitation(sitting)],
    rows: seatButtons(sitting),
    pings: discordIds(sitting, invited),
  };
}

function callToPlay(sitting: Sitting): Announcement {
  const { awaited, pausedFor, headline, gameId } = sitting;
  const pings = discordIds(sitting, awaited);
  const play = panelButton(gameId, pausedFor === undefined ? "Play" : "Answer");
  return {
    blocks: [`${bold(headline)} ${listOf(pings.map(mention))}`.trimEnd()],
    rows: buttonRows([...(pings.length > 0 ? [play] : []), button("Text board", ["text", gameId])]),
    pings,
  };
}

function verdict(sitting: Sitting, { winners, isDefeat }: Outcome): string {
  const everyone = sitting.players.map(({ seat }) => seat);
  const losers = everyone.filter((seat) => !winners.includes(seat));
  if (isDefeat) return `The enemy beats ${occupants(sitting, everyone)}.`;
  if (winners.length === 0) return `${capitalised(occupants(sitting, everyone))} draw.`;
  const beaten = losers.length > 0 ? occupants(sitting, losers) : "the enemy";
  return `🏆 ${capitalised(occupants(sitting, winners))} ${winners.length > 1 ? "beat" : "beats"} ${beaten}.`;
}

function result(sitting: Sitting): Announcement {
  const outcome = present(sitting.outcome, "an outcome");
  return {
    blocks: [
      bold(sitting.headline),
      `${verdict(sitting, outcome)} ${plain(outcome.reason)}`,
      ...markdown(sitting.ruleset.story.score(sitting.view)),
    ],
    pings: discordIds(sitting, [...sitting.players.keys()]),
  };
}

/** The part that must get through: who is wanted, or how the game ended. */
function closing({ kind, sitting, seat }: Bulletin, entries: readonly string[]): Announcement {
  const who = seat === undefined ? "An organiser" : capitalised(occupant(sitting, seat));
  const side = (): string => sideName(present(seat, "a seat"));
  const after = (announcement: Announcement): Announcement => ({
    ...announcement,
    blocks: [...entries, ...(entries.length > 0 ? [""] : []), ...announcement.blocks],
  });
  switch (kind) {
    case "entry":
      return { blocks: entries, pings: [] };
    case "lobby":
      return lobby(sitting, entries);
    case "joined":
      return after({ blocks: [`${who} joins as ${side()}.`], pings: [] });
    case "resigned":
      return after({ blocks: [`${side()}'s player has conceded. ${who} plays on in that seat.`], pings: [] });
    case "prompt":
    case "handover":
      return after(callToPlay(sitting));
    case "result":
      return after(result(sitting));
    case "cancelled":
      return after({
        blocks: [`${who} cancelled the game. This channel is free for /game new.`],
        pings: [],
      });
  }
}

export function announce(bulletin: Bulletin): Announcement {
  return closing(bulletin, bulletin.entries.flatMap(markdown));
}

export async function pictureFor({ kind, sitting }: Bulletin): Promise<Picture | undefined> {
  return kind === "handover" || kind === "result" ? pictureOf(sitting) : undefined;
}

/** For when Discord refuses the full post, most likely over a name that a player chose. */
export function announceBriefly(bulletin: Bulletin): Announcement {
  const { blocks, ...rest } = closing(bulletin, [
    "-# Discord refused part of this report. The game has it all the same: see /board.",
  ]);
  return { ...rest, blocks: bulletin.kind === "result" ? blocks.slice(0, 4) : blocks };
}
