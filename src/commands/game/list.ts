import { command } from "../../discord/interaction/command.js";
import { type Button, button, buttonRows, panelButton } from "../../discord/messages/components.js";
import { bold, plain, subtext } from "../../discord/messages/markdown.js";
import { timestamp } from "../../discord/messages/times.js";
import { sideName } from "../../engine/seat.js";
import { count, dotted, listOf } from "../../engine/words.js";
import { agendaOf, type Engagement } from "../../games/people/agenda.js";
import { seatName } from "../../games/sitting.js";

/** As many as there can be buttons. */
const MOST_LISTED = 25;

const WANTS: Readonly<Record<NonNullable<Engagement["wants"]>, string>> = {
  joining: "You are invited",
  move: "Your move",
  answer: "Your answer",
  consent: "A request needs your answer",
};

function timeOf({ sitting: { timing, venue }, deadline }: Engagement): string | undefined {
  if (venue.obstacle) return "⚠️ I can't post there: see /game move-here";
  if (timing.pausedUntil) return "⏸ paused";
  return deadline === undefined ? undefined : `⏱ ${timestamp(deadline)}`;
}

function describe(engagement: Engagement, number: number): string {
  const { sitting, seat, wants } = engagement;
  const others = sitting.players.filter((player) => player.seat !== seat).map((each) => seatName(sitting, each.seat));
  const state = wants ? bold(WANTS[wants]) : `Waiting for ${listOf(sitting.awaited.map(sideName))}`;
  return [
    dotted(`${plain(`${number}.`)} <#${sitting.venue.channelId}>`, state, timeOf(engagement)),
    subtext(dotted(sitting.ruleset.name, others.length > 0 && `with ${listOf(others)}`, sitting.headline)),
  ].join("\n");
}

function wayIn({ sitting: { gameId, ruleset }, wants }: Engagement, number: number): Button {
  if (wants === "joining") return button(`${number}. Join`, ["join", gameId], "go");
  return panelButton(gameId, `${number}. ${ruleset.name}`, wants ? "main" : "plain");
}

export const list = command({
  name: "list",
  description: "Your games in this server, starting with those that wait for you",
  options: {},
  async run({ games, guildId, person }) {
    const agenda = await agendaOf(games, guildId, person);
    if (agenda.length === 0)
      return { as: "private", blocks: ["You have no game going in this server. Start one with /game new."] };
    const shown = agenda.slice(0, MOST_LISTED);
    const more = agenda.length - shown.length;
    return {
      as: "private",
      blocks: [
        ...shown.map((engagement, index) => describe(engagement, index + 1)),
        ...(more > 0 ? [subtext(`And ${count(more, "more game")}, none of them more urgent.`)] : []),
      ],
      rows: buttonRows(shown.map((engagement, index) => wayIn(engagement, index + 1))),
    };
  },
});
