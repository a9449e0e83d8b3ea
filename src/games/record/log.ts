import { type Seat, sideName } from "../../engine/basics/seat.js";
import { formatSquare } from "../../engine/board/square.js";
import { hashOfSecret } from "../../engine/core/dice.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { describeQueued } from "../../engine/core/queue/queued-actions.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { type StandingOrder, settingLabel } from "../../engine/core/standing-orders.js";
import { textsOf } from "../../engine/text/lines.js";
import { fullName } from "../../engine/text/piece-names.js";
import { count } from "../../engine/text/words.js";
import { mapInChunks } from "../../workers/chunks.js";
import { workerTaskIf } from "../../workers/pool.js";
import type { AppContext } from "../app-context.js";
import type { Game, GameRef, SeatRecord } from "../game.js";
import type { Person } from "../people/players.js";
import { spectatorView } from "../player-view.js";
import { loadGame } from "../storage/loading.js";
import { type BattleReport, battleReportOf } from "./battle-report.js";
import { LONG_HISTORY, type RecordedAction, seatsOpenTo, withHistory } from "./history.js";
import { logEntriesOf, restoreEntries, spokenEntry } from "./log-entries.js";
import { formatLog, LOG_FORMAT, type Log, versionFor } from "./log-format.js";
import { describeLuck } from "./luck.js";
import { isPlacedLine, withLinesPlaced } from "./story.js";

function describeOrder({ orders: topics }: Ruleset, { topic: id, unit, setting }: StandingOrder): string {
  const topic = topics.find((each) => each.id === id);
  const order = topic ? `${topic.label}: ${settingLabel(topic, setting)}` : `${id}: ${setting}`;
  return `Standing order${unit ? ` for ${unit}` : ""}. ${order}`;
}

function secretsOf({ match }: Game, { seat, draft, orders, queue }: SeatRecord): string[] {
  const { ruleset, view, turn } = perspectiveOf(match, seat);
  const planned = turn === 0 ? ruleset.story.scene(view).tokens.filter((token) => token.seat === seat) : [];
  return [
    ...(turn === 0 && draft ? [`Draft force: ${draft}`] : []),
    ...planned.map((token) => `${fullName(token)} starts at ${formatSquare(token.at)}.`),
    ...textsOf(ruleset.story.secrets(view)),
    ...orders.map((order) => describeOrder(ruleset, order)),
    ...queue.steps.map((step) => `Queued: ${describeQueued(step, undefined)}`),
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

async function logOf(app: AppContext, game: Game, history: readonly RecordedAction[], person: Person): Promise<Log> {
  const { match, status, seatRecords, restores } = game;
  const { ruleset, view, turn, headline, outcome } = spectatorView(game);
  const hasEnded = status !== "live";
  const seats = seatsOpenTo(game, person);
  const report = hasEnded ? await battleReportOf(app, game, history) : undefined;
  const unseen = textsOf((hasEnded && ruleset.report.unseen?.(match.state)) || []);
  const open = seatRecords.filter(({ seat }) => seats.includes(seat));
  const previous = new Map(history.map((recordedAction, index) => [recordedAction, history[index - 1]]));
  const entries = await mapInChunks(await withLinesPlaced(app, game, history), (part) =>
    isPlacedLine(part)
      ? [spokenEntry(part)]
      : [...restoreEntries(restores, previous.get(part), part), ...logEntriesOf(ruleset, part, seats, hasEnded)],
  );
  return {
    format: LOG_FORMAT,
    version: versionFor(restores),
    system: ruleset.id,
    status,
    seenBy: readerOf(game, seats),
    players: seatRecords.map(({ seat, person, computer }) => ({ side: sideName(seat), name: person?.name, computer })),
    briefing: textsOf(ruleset.story.briefing(view)),
    summary: [
      headline,
      ...(outcome ? [outcome.reason] : []),
      ...(turn > 0 ? textsOf(ruleset.story.score(view)) : []),
      ...(report ? reportLines(report) : []),
    ],
    dice: diceOf(game),
    secrets: [
      ...open.map((seatRecord) => ({ side: sideName(seatRecord.seat), lines: secretsOf(game, seatRecord) })),
      ...(unseen.length > 0 ? [{ lines: unseen }] : []),
    ],
    entries: [...entries.flat(), ...restoreEntries(restores, history.at(-1), { turn, to: Number.POSITIVE_INFINITY })],
  };
}

const formatLogFile = workerTaskIf(({ entries }) => entries.length > LONG_HISTORY, formatLog, {
  module: new URL("./log-format.js", import.meta.url),
  length: "long",
});

export interface LogFile {
  readonly log: Omit<Log, "entries">;
  readonly text: string;
}

/** Exports what the person may know of a live game, or all of a game that has ended. */
export async function exportLog(app: AppContext, gameRef: GameRef, person: Person): Promise<LogFile> {
  const game = await loadGame(app, gameRef);
  return withHistory(app, game, person.discordId, async (history) => {
    const whole = await logOf(app, game, history, person);
    const { entries, ...log } = whole;
    return { log, text: await formatLogFile(whole, person.discordId) };
  });
}
