import { describe, expect, it } from "vitest";
import { range } from "../../../src/engine/basics/lists.js";
import { RULESETS_AND_EXAMPLE } from "../../support/rulesets.js";
import { leavesWhenAhead, onlyEndsItsTurn, playSpoilt, runsForTheExit, type Spoiler } from "./spoilers.js";
import { suiteConfigOf } from "./suite-config.js";

/** Each seed is played once from each seat. `SPOILER_SEEDS=50 npm test -- spoilers` plays many more. */
const SEEDS = Number(process.env.SPOILER_SEEDS ?? 6);

/** A share of so many games, plus two standard deviations for luck. Playing properly wins half. */
function mostWins(games: number, share: number): number {
  return games * share + 2 * Math.sqrt(games * share * (1 - share));
}

const entrants = await Promise.all(
  RULESETS_AND_EXAMPLE.map(async (ruleset) => ({ ruleset, suiteConfig: await suiteConfigOf(ruleset) })),
);
const missions = entrants.flatMap(({ ruleset, suiteConfig: { leaving } }) =>
  ruleset.setUp.missions.map(({ value: mission, label }) => {
    const { teams, seats } = ruleset.rules.progress(ruleset.rules.view(ruleset.setUp.create({ mission }), undefined));
    const play = (spoilers: (Spoiler | undefined)[], seed: number) =>
      playSpoilt(ruleset, leaving, { mission }, spoilers, `spoilers in ${mission}, seed ${seed}`);
    const spoilers = [
      { name: "only ends its turn", spoiler: onlyEndsItsTurn, share: 1 / 4 },
      { name: "leaves or stops when it is ahead", spoiler: leavesWhenAhead, share: 1 / 2 },
      ...(leaving ? [{ name: "runs for the exit at once", spoiler: runsForTheExit, share: 1 / 2 }] : []),
    ];
    return {
      name: `${ruleset.name}, ${label}`,
      isCoOp: teams?.length === 1,
      seats: range(0, seats - 1),
      play,
      spoilers,
    };
  }),
);

describe.each(missions.filter(({ isCoOp }) => !isCoOp))("not playing $name", ({ seats, play, spoilers }) => {
  it("wins nothing against a side that does not play either, unless the mission itself has paid out", () => {
    for (const seed of range(1, SEEDS)) {
      const { outcome, scores } = play([onlyEndsItsTurn, onlyEndsItsTurn], seed);
      for (const winner of outcome.winners) expect(scores[winner], outcome.reason).toBeGreaterThan(scores[1 - winner]);
    }
  });

  it.each(spoilers)("does not pay for a side that $name", ({ spoiler, share }) => {
    const games = range(1, SEEDS).flatMap((seed) =>
      seats.map((seat) => {
        const seating = seats.map((each) => (each === seat ? spoiler : undefined));
        return { seat, ...play(seating, seed) };
      }),
    );
    const wins = games.filter(({ seat, outcome }) => outcome.winners.includes(seat));
    for (const { seat, outcome, played, standing, withExit } of wins) {
      expect(played.size, `won before every side had had a turn: ${outcome.reason}`).toBe(seats.length);
      expect(standing.has(seat) || withExit.has(seat), `won with no unit left: ${outcome.reason}`).toBe(true);
    }
    expect(wins.length).toBeLessThanOrEqual(mostWins(games.length, share));
    const winsByRole = wins.map(({ roles, seat }) => roles?.[seat]).filter((role) => role !== undefined);
    for (const role of new Set(winsByRole))
      expect(winsByRole.filter((each) => each === role).length, role).toBeLessThanOrEqual(mostWins(SEEDS, share));
  });
});

describe.each(missions.filter(({ isCoOp }) => isCoOp))("not playing $name", ({ seats, play, spoilers }) => {
  it.each(spoilers.filter(({ spoiler }) => spoiler !== leavesWhenAhead))(
    "is a defeat for a side that $name",
    ({ spoiler }) => {
      const seating = seats.map(() => spoiler);
      for (const seed of range(1, SEEDS)) expect(play(seating, seed).outcome).toMatchObject({ isDefeat: true });
    },
  );
});
