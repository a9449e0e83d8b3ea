import { type Seat, sideName } from "../../engine/basics/seat.js";
import { formatSquare } from "../../engine/board/square.js";
import { hashOfSecret } from "../../engine/core/dice.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { stepWords } from "../../engine/core/queue/steps.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { type StandingOrder, settingLabel } from "../../engine/core/standing-orders.js";
import { fullName } from "../../engine/skirmish/pieces.js";
import { textsOf } from "../../engine/text/lines.js";
import { count } from "../../engine/text/words.js";
import { workerTask } from "../../workers/pool.js";
import { mapInSlices } from "../../workers/time-slices.js";
import type { Chair, Game, Games, Where } from "../game.js";
import type { Person } from "../people/players.js";
import { spectatorSitting } from "../sitting.js";
import { loadGame } from "../storage/loading.js";
import { type BattleReport, battleReportOf } from "./battle-report.js";
import { isLong, type Passage, seatsOpenTo, withHistory } from "./history.js";
import { entriesOf, restoreEntries } from "./log-entries.js";
import { formatLog, LOG_FORMAT, type Log, versionFor } from "./log-format.js";
import { describeLuck } from "./luck.js";

function describeOrder({ orders: topics }: Ruleset, { topic: id, unit, setting }: StandingOrder): string {
  const topic = topics.find((each) => each.id === id);
  const order = topic ? `${topic.label}: ${settingLabel(topic, setting)}` : `${id}: ${setting}`;
  return `Standing order${unit ? ` for ${unit}` : ""}. ${order}`;
}

function secretsOf({ match }: Game, { seat, draft, orders, queue }: Chair): string[] {
  const { ruleset, view, turn } = perspectiveOf(match, seat);
  const planned = turn === 0 ? ruleset.story.scene(view).tokens.filter((token) => token.seat === seat) : [];
  return [
    ...(turn === 0 && draft ? [`Draft force: ${draft}`] : []),
    ...planned.map((token) => `${fullName(token)} starts at ${formatSquare(token.at)}.`),
    ...textsOf(ruleset.story.secrets(view)),
    ...orders.map((order) => describeOrder(ruleset, order)),
    ...queue.steps.map((step) => `Queued: ${stepWords(step, undefined)}`),
  ];
}

function reportLines({ turningPoints, luck, damageIn, tallies }: BattleReport): string[] {
  return [
    ...turningPoints.map(({ round, turn, text }) => `Round ${round} (turn ${turn}): ${text}`),
    ...luck.map(describeLuck),
    `Damage is counted in ${damageIn}.`,
    ...tallies.map(
      ({ tag, seat, dealt, taken, kills, fate }) =>
        `${tag} (${sideName(seat)}): dealt ${dealt}, took ${taken}, ${count(kills, "kill")}, ${fate}.`,
    ),
  ];
}

function readerOf({ status }: Game, [seat]: readonly Seat[]): string {
  if (status !== "live") return "everybody";
  return seat === undefined ? "a spectator" : sideName(seat);
}

function diceOf({ status, match, diceSecret, restores }: Game): Log["dice"] {
  const hasEnded = status !== "live";
  const disclosed = (secret: string): Log["dice"] => ({ hash: hashOfSecret(secret), ...(hasEnded && { secret }) });
  return {
    ...disclosed(diceSecret),
    ...(hasEnded && { counters: match.counter }),
    ...(restores.length > 0 && { restores: restores.map(({ secret }) => disclosed(secret)) }),
  };
}

async function logOf(games: Games, game: Game, history: readonly Passage[], person: Person): Promise<Log> {
  const { match, status, chairs, restores } = game;
  const { ruleset, view, turn, headline, outcome } = spectatorSitting(game);
  const hasEnded = status !== "live";
  const seats = seatsOpenTo(game, person);
  const report = hasEnded ? await battleReportOf(games, game, history) : undefined;
  const unseen = textsOf((hasEnded && ruleset.chronicle.unseen?.(match.state)) || []);
  const open = chairs.filter(({ seat }) => seats.includes(seat));
  const entries = await mapInSlices([...history.entries()], ([index, passage]) => [
    ...restoreEntries(restores, history[index - 1], passage),
    ...entriesOf(ruleset, passage, seats, hasEnded),
  ]);
  return {
    format: LOG_FORMAT,
    version: versionFor(restores),
    system: ruleset.id,
    status,
    seenBy: readerOf(game, seats),
    players: chairs.map(({ seat, person, computer }) => ({ side: sideName(seat), name: person?.name, computer })),
    briefing: textsOf(ruleset.story.briefing(view)),
    summary: [
      headline,
      ...(outcome ? [outcome.reason] : []),
      ...(turn > 0 ? textsOf(ruleset.story.score(view)) : []),
      ...(report ? reportLines(report) : []),
    ],
    dice: diceOf(game),
    secrets: [
      ...open.map((chair) => ({ side: sideName(chair.seat), lines: secretsOf(game, chair) })),
      ...(unseen.length > 0 ? [{ lines: unseen }] : []),
    ],
    entries: [...entries.flat(), ...restoreEntries(restores, history.at(-1), { turn, to: Number.POSITIVE_INFINITY })],
  };
}

const formatInWorker = workerTask<typeof formatLog>({
  module: new URL("./log-format.js", import.meta.url),
  name: "formatLog",
  length: "long",
});

export interface LogFile {
  readonly log: Omit<Log, "entries">;
  readonly text: string;
}

/** What the person may know of a live game, or all of one that has ended. */
export async function exportLog(games: Games, where: Where, person: Person): Promise<LogFile> {
  const game = await loadGame(games, where);
  return withHistory(games, game, person.discordId, async (history) => {
    const whole = await logOf(games, game, history, person);
    const { entries, ...log } = whole;
    return { log, text: isLong(game) ? await formatInWorker(whole, person.discordId) : formatLog(whole) };
  });
}
