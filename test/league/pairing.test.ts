import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { bracket, cutFor } from "../../src/league/pairing/knock-out.js";
import { pairRoundRobin } from "../../src/league/pairing/round-robin.js";
import { pairSwiss, roundsToLeaveOneUnbeaten } from "../../src/league/pairing/swiss.js";
import { changedRules } from "../../src/league/rules.js";
import { finalOrder, placingsOf } from "../../src/league/season/placings.js";

const SEEDED = { seed: 1, numRuns: 60 };
const rules = changedRules({}, {});

function newLog(format: string, players: number) {
  const entrants = range(1, players).map((id) => ({ memberId: id, seed: id, cutSeed: null, isDropped: false }));
  return { season: { format, firstKnockOutRound: null }, rules, entrants, matches: [] };
}

function play(log, pairings, round: number, result: () => string) {
  for (const { firstId, secondId = null } of pairings)
    log.matches.push({ firstId, secondId, round, status: "done", result: secondId === null ? "first" : result() });
}

function results(seed: number, choices = ["first", "second", "first", "second", "draw"]) {
  const random = seedrandom(String(seed));
  return () => choices[Math.floor(random() * choices.length)];
}

const activeIn = (log) => placingsOf(log).filter(({ isDropped }) => !isDropped);
const keyOf = ({ firstId, secondId }) => [firstId, secondId].sort().join();
const playersIn = (pairings) =>
  pairings.flatMap(({ firstId, secondId }) => [firstId, secondId ?? []].flat()).sort((a, b) => a - b);

/** Tries every pairing, to find whether one has no rematch and gives any bye to a player who has had fewest. */
function canAvoidRepeats([first, ...rest], fewestByes: number, hasBye: boolean) {
  if (!first) return true;
  const viaBye = hasBye && first.byes === fewestByes && canAvoidRepeats(rest, fewestByes, false);
  const meets = (other) =>
    !first.met.has(other.id) &&
    canAvoidRepeats(
      rest.filter((each) => each !== other),
      fewestByes,
      hasBye,
    );
  return viaBye || rest.some(meets);
}

/**
 * Tries every timetable, to find whether the remaining rounds can be played with no pair used twice. Null is the bye.
 */
function canPlayOn(places, used: string[], rounds: number, unpaired = places) {
  if (rounds === 0) return true;
  const [firstId, ...rest] = unpaired;
  if (rest.length === 0) return canPlayOn(places, used, rounds - 1);
  return rest.some((secondId) => {
    const key = keyOf({ firstId, secondId });
    return (
      !used.includes(key) &&
      canPlayOn(
        places,
        [...used, key],
        rounds,
        rest.filter((each) => each !== secondId),
      )
    );
  });
}

describe("Swiss pairing", () => {
  it("seats everybody once, with no rematch or second bye while either is avoidable, through drops and late entries", () => {
    const changes = fc.array(fc.record({ round: fc.integer({ min: 2, max: 7 }), drop: fc.option(fc.nat()) }), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 12 }),
        fc.integer({ min: 1, max: 8 }),
        fc.nat(),
        changes,
        (players, rounds, seed, events) => {
          const log = newLog("swiss", players);
          const result = results(seed);
          for (const round of range(1, rounds)) {
            for (const { drop } of events.filter((event) => event.round === round)) {
              const id = log.entrants.length + 1;
              if (drop === null) log.entrants.push({ memberId: id, seed: id, cutSeed: null, isDropped: false });
              else log.entrants[drop % log.entrants.length].isDropped = true;
            }
            const field = activeIn(log);
            if (field.length < 2) return;
            const pairings = pairSwiss(field, rounds - round + 1);
            expect(playersIn(pairings)).toEqual(field.map(({ id }) => id).sort((a, b) => a - b));
            const fewestByes = Math.min(...field.map(({ byes }) => byes));
            const byes = pairings
              .filter(({ secondId }) => secondId === undefined)
              .map(({ firstId }) => field.find(({ id }) => id === firstId).byes);
            expect(byes).toEqual(field.length % 2 ? [fewestByes] : []);
            const rematches = pairings.filter(({ firstId, secondId }) =>
              field.find(({ id }) => id === firstId).met.has(secondId),
            );
            if (canAvoidRepeats(field, fewestByes, field.length % 2 === 1)) expect(rematches).toEqual([]);
            play(log, pairings, round, result);
          }
        },
      ),
      SEEDED,
    );
  });

  it("gives the bye to the lowest player with fewest byes who leaves the fewest rematches", () => {
    const fewestRematches = ([first, ...rest]) =>
      first
        ? Math.min(
            ...rest.map(
              (other) => Number(first.met.has(other.id)) + fewestRematches(rest.filter((each) => each !== other)),
            ),
          )
        : 0;
    fc.assert(
      fc.property(fc.constantFrom(3, 5, 5, 7, 9), fc.integer({ min: 2, max: 7 }), fc.nat(), (players, asked, seed) => {
        const log = newLog("swiss", players);
        const result = results(seed);
        const rounds = Math.min(asked, players);
        for (const round of range(1, rounds)) {
          const field = activeIn(log);
          const fewestByes = Math.min(...field.map(({ byes }) => byes));
          const eligible = field.filter(({ byes }) => byes === fewestByes);
          const rematches = eligible.map((player) => fewestRematches(field.filter((each) => each !== player)));
          const pairings = pairSwiss(field, rounds - round + 1);
          expect(pairings.at(-1)).toEqual({ firstId: eligible[rematches.lastIndexOf(Math.min(...rematches))].id });
          play(log, pairings, round, result);
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  it("gives seven players five rounds with no second bye when two drop out, and no rematch unless the drops or the byes force one", () => {
    const drop = fc.record({ player: fc.nat(6), after: fc.integer({ min: 1, max: 4 }) });
    const drops = fc.uniqueArray(drop, { minLength: 2, maxLength: 2, selector: ({ player }) => player });
    fc.assert(
      fc.property(fc.nat(), drops, (seed, leavers) => {
        const log = newLog("swiss", 7);
        const result = results(seed);
        let isForced = false;
        for (const round of range(1, 5)) {
          const pairings = pairSwiss(activeIn(log), 6 - round);
          const bye = pairings.find(({ secondId }) => secondId === undefined);
          if (bye) {
            const ids = activeIn(log).map(({ id }) => id);
            const playing = ids.filter((id) => id !== bye.firstId);
            isForced ||= !canPlayOn([...ids, null], [...log.matches, bye].map(keyOf), 6 - round, playing);
          }
          play(log, pairings, round, result);
          const leaving = leavers.filter(({ after }) => after === round);
          for (const { player } of leaving) log.entrants[player].isDropped = true;
          const places = activeIn(log).map(({ id }) => id);
          if (leaving.length > 0)
            isForced ||= !canPlayOn(places.length % 2 ? [...places, null] : places, log.matches.map(keyOf), 5 - round);
        }
        expect(placingsOf(log).filter(({ byes }) => byes > 1)).toEqual([]);
        if (!isForced) expect(new Set(log.matches.map(keyOf)).size).toBe(log.matches.length);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });

  it("leaves one unbeaten player at most, and nobody with three more of one side than the other", () => {
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 64 }), fc.nat(), (players, seed) => {
        const log = newLog("swiss", players);
        const rounds = roundsToLeaveOneUnbeaten(players);
        const result = results(seed, ["first", "second"]);
        for (const round of range(1, rounds)) play(log, pairSwiss(activeIn(log), rounds - round + 1), round, result);
        const table = placingsOf(log);
        expect(table.filter(({ losses }) => losses === 0).length).toBeLessThanOrEqual(1);
        expect(Math.max(...table.map(({ sides }) => Math.abs(sides.reduce((a, b) => a + b, 0))))).toBeLessThan(3);
      }),
      SEEDED,
    );
  });

  it("pairs a large field with no rematch or second bye, and moves no more players between score groups than it must", () => {
    const log = newLog("swiss", 151);
    const result = results(1, ["first", "second"]);
    for (const round of range(1, 5)) {
      const field = activeIn(log);
      const points = new Map(field.map(({ id, points }) => [id, points]));
      const pairings = pairSwiss(field, 6 - round);
      expect(playersIn(pairings)).toEqual(range(1, 151));
      const matches = pairings.filter(({ secondId }) => secondId !== undefined);
      // Somebody has to move down from a group wherever an odd number of those who play have at least its score.
      const scores = playersIn(matches).map((id) => points.get(id));
      const odd = [...new Set(scores)].filter((score) => scores.filter((each) => each >= score).length % 2 === 1);
      expect(matches.filter(({ firstId, secondId }) => points.get(firstId) !== points.get(secondId))).toHaveLength(
        odd.length,
      );
      play(log, pairings, round, result);
    }
    expect(new Set(log.matches.map(keyOf)).size).toBe(log.matches.length);
  });

  it("looks beyond a player's likeliest opponents where those would force a rematch", () => {
    // The top 41 of 100 have met all of the rest but the last, so one of them has to play the last.
    const hasMet = (a: number, b: number) => a <= 41 && b > 41 && b < 100;
    const field = range(1, 100).map((id) => ({
      id,
      points: 100 - id,
      byes: 0,
      sides: [],
      met: new Set(range(1, 100).filter((other) => hasMet(id, other) || hasMet(other, id))),
    }));
    const pairings = pairSwiss(field, 1);
    expect(playersIn(pairings)).toEqual(range(1, 100));
    expect(pairings.filter(({ firstId, secondId }) => field[firstId - 1].met.has(secondId))).toEqual([]);
  });

  it("opens with the top half against the bottom half, and the bye for the last seed", () => {
    expect(pairSwiss(placingsOf(newLog("swiss", 9)), 1).map(keyOf)).toEqual(["1,5", "2,6", "3,7", "4,8", "9,"]);
  });
});

describe("a round robin", () => {
  function playOut(log, beforeRound = (_round: number) => {}) {
    for (let round = 1; ; round++) {
      beforeRound(round);
      const dropped = new Set(log.entrants.filter(({ isDropped }) => isDropped).map(({ memberId }) => memberId));
      const pairings = pairRoundRobin(
        placingsOf(log).sort((a, b) => a.seed - b.seed),
        dropped,
        round,
      );
      if (pairings.length === 0) return round - 1;
      expect(new Set(playersIn(pairings)).size).toBe(2 * pairings.length);
      play(log, pairings, round, () => "draw");
    }
  }

  it.each(range(2, 13))("has each of %i players meet once, in the fewest rounds and with even sides", (players) => {
    const log = newLog("roundRobin", players);
    expect(playOut(log)).toBe(players - 1 + (players % 2));
    expect([log.matches.length, new Set(log.matches.map(keyOf)).size]).toEqual(
      [1, 1].map(() => (players * (players - 1)) / 2),
    );
    expect(placingsOf(log).filter(({ sides }) => Math.abs(sides.reduce((a, b) => a + b, 0)) > 1)).toEqual([]);
  });

  it("has everybody who stays meet once, through a drop and a late entry", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 4, max: 10 }),
        fc.integer({ min: 2, max: 3 }),
        fc.nat(3),
        (players, when, leaver) => {
          const log = newLog("roundRobin", players);
          playOut(log, (round) => {
            if (round === 2) log.entrants[leaver].isDropped = true;
            if (round === when) log.entrants.push({ memberId: 99, seed: players + 1, cutSeed: null, isDropped: false });
          });
          const stayers = activeIn(log);
          expect(new Set(log.matches.map(keyOf)).size).toBe(log.matches.length);
          for (const { id, met } of stayers)
            expect(stayers.filter((other) => other.id !== id && !met.has(other.id))).toEqual([]);
        },
      ),
      SEEDED,
    );
  });
});

describe("a season's table", () => {
  const match = (round: number, firstId: number, secondId: number | null, result: string | null) => ({
    round,
    firstId,
    secondId,
    result,
    status: result ? "done" : "void",
  });

  it("counts 3, 1 and 0, a bye as a win and a void match as nothing, and breaks ties by the opposition", () => {
    const log = newLog("swiss", 5);
    log.matches.push(match(1, 1, 3, "second"), match(1, 2, 4, "draw"), match(1, 5, null, "first"));
    log.matches.push(
      match(2, 3, 5, "neither"),
      match(2, 2, 1, "second"),
      match(2, 4, null, "first"),
      match(3, 3, 4, null),
    );
    // Players 1, 2 and 5 have missed the last round, so their opponents count each as having drawn it.
    expect(placingsOf(log).map(({ id, points, opposition, beaten }) => [id, points, opposition, beaten])).toEqual([
      [4, 4, 2 + 4 + 4, 2 / 2 + 4],
      [3, 3, 4 + 3 + 3, 4],
      [5, 3, 3 + 3 + 3, 3],
      [1, 3, 3 + 2 + 3, 2],
      [2, 1, 4 + 4 + 1, 4 / 2],
    ]);
    const closedEarlier = { ...log, season: { ...log.season, stage: "closed" } };
    expect(
      placingsOf(closedEarlier).map(({ id, points, opposition, beaten }) => [id, points, opposition, beaten]),
    ).toEqual([
      [4, 4, 1, 0.5],
      [3, 3, 6, 3],
      [1, 3, 4, 1],
      [5, 3, 3, 0],
      [2, 1, 7, 2],
    ]);
  });

  it("puts the knock-out first, where the higher seed advances from a draw", () => {
    const log = { ...newLog("swiss", 5), season: { format: "swiss", firstKnockOutRound: 1 } };
    for (const entrant of log.entrants.slice(0, 4)) entrant.cutSeed = entrant.seed;
    log.matches.push(match(1, 1, 4, "second"), match(1, 3, 2, "draw"), match(2, 4, 2, "first"));
    expect(finalOrder(log).map(({ id, points }) => [id, points])).toEqual([4, 2, 1, 3, 5].map((id) => [id, 0]));
  });

  it("lets the final stand when the semi-finals are amended after it was paired", () => {
    const log = { ...newLog("swiss", 4), season: { format: "swiss", firstKnockOutRound: 1 } };
    for (const entrant of log.entrants) entrant.cutSeed = entrant.seed;
    log.matches.push(match(1, 1, 4, "first"), match(1, 2, 3, "first"), match(2, 4, 3, "first"));
    expect(finalOrder(log).map(({ id }) => id)).toEqual([4, 3, 1, 2]);
  });

  it("seeds a bracket so that the best two can meet only in the final, and shrinks it to fit", () => {
    expect(bracket(8).map((seed) => seed + 1)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
    expect([cutFor(8, 7), cutFor(4, 100), cutFor(8, 1)]).toEqual([4, 4, undefined]);
  });
});
