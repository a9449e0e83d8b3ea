import { count, dotted, percent } from "../../engine/text/words.js";
import type { Series } from "./series.js";
import { marginOf, type Rate, type SimulationSummary } from "./summary.js";

interface Section {
  readonly title: string;
  readonly rates: readonly Rate[];
}

function cellsOf(rate: Rate): string[] {
  const figures = rate.of === 0 ? ["–", ""] : [percent(rate.count / rate.of), `± ${percent(marginOf(rate))}`];
  return [`  ${rate.name}`, ...figures, `${rate.count} of ${rate.of}`];
}

/** One set of columns for every section: names to the left, figures to the right. */
function aligned(sections: readonly Section[]): string[] {
  const rows = sections.flatMap(({ rates }) => rates.map(cellsOf));
  const width = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const line = (cells: readonly string[]): string =>
    cells.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  ");
  return sections.flatMap(({ title, rates }) => (rates.length > 0 ? ["", title, ...rates.map(cellsOf).map(line)] : []));
}

export function formatSummary({ ruleset, options, players, seed }: Series, summary: SimulationSummary): string {
  const { games, finished, draws, firstPlayer } = summary;
  const view = ruleset.rules.view(ruleset.setUp.create({ ...options, players: players.length }), undefined);
  const [title] = ruleset.story.briefing(view);
  const playerName = (index: number): string => `${index + 1}. ${players[index]}`;
  const wins = summary.wins.map((count, index) => ({ name: playerName(index), count, of: finished - draws }));
  const unfinished = finished < games ? [{ name: "Stopped unfinished", count: games - finished, of: games }] : [];
  const drawn = { name: "Drawn", count: draws, of: games };
  const earlyLosses = { name: "Unit lost before its owner's first turn", count: summary.earlyLosses, of: games };
  const times = summary.secondsPerTurn.map(
    ({ mean, longest }, index) => `${playerName(index)} ${mean.toFixed(2)} (at most ${longest.toFixed(2)})`,
  );
  return [
    dotted(title && "text" in title && title.text, count(games, "game"), `seed ${seed}`),
    ...aligned([
      { title: "Wins, out of decided games", rates: wins },
      { title: "By side", rates: [...(firstPlayer ? [firstPlayer] : []), ...summary.roles] },
      { title: "By force", rates: summary.forces },
      { title: "By pairing: the first one's wins", rates: summary.pairings },
      { title: "Out of all games", rates: [drawn, earlyLosses, ...unfinished] },
    ]),
    "",
    "Margins of error are at 95% confidence.",
    `A game takes ${summary.handOversPerGame.toFixed(1)} hand-overs and ${Math.round(summary.actions / games)} actions.`,
    `Default orders would wait for a player mid-turn ${summary.midTurnWaitsPerGame.toFixed(2)} times a game.`,
    `Seconds a turn: ${times.join(", ")}. Actions a second: ${summary.actionsPerSecond}.`,
  ].join("\n");
}
