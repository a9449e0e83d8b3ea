import { present } from "../engine/lists.js";
import { type Seat, sideName } from "../engine/seat.js";
import { listOf } from "../engine/words.js";
import type { Bulletin } from "../games/outbox.js";
import type { Sitting } from "../games/sitting.js";
import type { Picture } from "../render/picture.js";
import { button, buttonRows, panelButton } from "./components.js";
import { bold, markdown, mention, plain, subtext } from "./markdown.js";
import type { Post } from "./post.js";
import { pictureOf } from "./screens/board.js";

/** A public post. Only those in `pings` are notified, whoever else it mentions. */
export interface Announcement extends Post {
  readonly pings: readonly string[];
}

function discordIds({ players }: Sitting, seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => players[seat]?.person?.discordId ?? []);
}

function mentions(sitting: Sitting, seats: readonly Seat[]): string {
  return listOf(discordIds(sitting, seats).map(mention));
}

function lobby(sitting: Sitting, draws: readonly string[]): Announcement {
  const { ruleset, view, players, gameId } = sitting;
  const invited = players.filter(({ isInvited }) => isInvited).map(({ seat }) => seat);
  const length = subtext(`Expect about ${ruleset.story.handOvers(view)} hand-overs: at one a day, that many days.`);
  const host = `${mentions(sitting, [0])} (${sideName(0)})`;
  const invitation =
    invited.length > 0 ? `${host} challenges ${mentions(sitting, invited)}.` : `${host} is looking for an opponent.`;
  return {
    blocks: [...markdown(ruleset.story.briefing(view)), ...draws, length, invitation],
    rows: buttonRows([button("Join", ["join", gameId], "go")]),
    pings: discordIds(sitting, invited),
  };
}

function callToPlay(sitting: Sitting): Announcement {
  const { awaited, pausedFor, headline, gameId } = sitting;
  return {
    blocks: [`${bold(headline)} ${mentions(sitting, awaited)}`],
    rows: buttonRows([
      panelButton(gameId, pausedFor === undefined ? "Play" : "Answer"),
      button("Text board", ["text", gameId]),
    ]),
    pings: discordIds(sitting, awaited),
  };
}

function result(sitting: Sitting): Announcement {
  const { winners, reason } = present(sitting.outcome, "an outcome");
  const everyone = sitting.players.map(({ seat }) => seat);
  const losers = everyone.filter((seat) => !winners.includes(seat));
  const verdict =
    winners.length === 0
      ? `${mentions(sitting, everyone)} draw.`
      : `🏆 ${mentions(sitting, winners)} beats ${mentions(sitting, losers)}.`;
  return {
    blocks: [
      bold(sitting.headline),
      `${verdict} ${plain(reason)}`,
      ...markdown(sitting.ruleset.story.score(sitting.view)),
    ],
    pings: discordIds(sitting, everyone),
  };
}

/** The part that must get through: who is wanted, or how the game ended. */
function closing({ kind, sitting, seat }: Bulletin, entries: readonly string[]): Announcement {
  const who = mentions(sitting, seat === undefined ? [] : [seat]);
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
      return after({ blocks: [`${who} joins as ${sideName(present(seat, "a seat"))}.`], pings: [] });
    case "prompt":
    case "handover":
      return after(callToPlay(sitting));
    case "result":
      return after(result(sitting));
    case "cancelled":
      return after({
        blocks: [`${who || "An organiser"} cancelled the game. This channel is free for /game new.`],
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
