import { expect } from "vitest";
import { sum } from "../../src/engine/basics/lists.js";
import { saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";

/** Checks that nothing stored in format 1 is lost. Every value survives in place, or is listed here with where it went. */

const amountsOf = (lines) => lines.map(({ amount }) => amount);
const ofKind = (score, wanted: string) => score.filter(({ kind }) => kind === wanted);

function expectScore({ score }, kills: number[], awarded: number) {
  expect(amountsOf(ofKind(score, "kill"))).toEqual(kills);
  expect(sum(amountsOf(ofKind(score, "referee")))).toBe(awarded);
  expect(ofKind(score, "mission")).toEqual([]);
}

/** Each checks the values that its game's upgrade moves, and returns the rest of the old state. */
const MOVED_IN_STATE = {
  "gunpla-skirmish": ({ fallen, ...old }, now) => ({
    ...old,
    sides: old.sides.map(({ awarded, ...side }, seat) => {
      const kills = fallen.filter((unit) => unit.seat !== seat).map(({ points }) => points);
      expectScore(now.sides[seat], kills, awarded);
      return side;
    }),
  }),
  mechastellar({ firstToDeploy, activation, ...old }, now) {
    const { tag, ...restOfActivation } = activation ?? {};
    expect([now.first, now.turn.active]).toEqual([firstToDeploy, tag]);
    const sides = old.sides.map(({ kills, awarded, ...side }, seat) => {
      const frames = kills.map(({ frame }) => frame);
      expectScore(now.sides[seat], frames, awarded);
      expect(ofKind(now.sides[seat].score, "kill")).toMatchObject(kills.map(({ name }) => ({ reason: name })));
      return side;
    });
    return { ...old, sides, ...(activation && { activation: restOfActivation }) };
  },
  mechattack: (old, now) => ({
    ...old,
    sides: old.sides.map(({ losses, awarded, ...side }, seat) => {
      const kills = old.sides[1 - seat].losses.map(({ cost }) => cost);
      expectScore(now.sides[seat], kills, awarded);
      return side;
    }),
  }),
  "ms-era"({ turn: { round, ...turn }, ...old }, now) {
    expect(now.round).toBe(turn.number === 0 ? 0 : round);
    return { ...old, turn, sides: old.sides.map(({ credits, ...side }) => ({ ...side, score: credits })) };
  },
  "thirty-minute-missions": (old) => old,
};

/** An ending became a whole result, which the tests compare with the result that 0.1.0 showed. */
function expectStateKept(system: string, { ending, ...old }, now) {
  expect(now.ending !== undefined).toBe(ending !== undefined);
  expect(now).toMatchObject(MOVED_IN_STATE[system](old, now));
}

/** A unit of a shown force became one line of text. */
function lineFor(unit) {
  if (typeof unit === "string") return unit;
  const parts = [unit.tag, unit.isCommand && "(command)", unit.profile, unit.summary, ...(unit.cards ?? [])];
  return { asymmetricMatch: (line: string) => parts.filter(Boolean).every((part) => line.includes(part)) };
}

function eventAsUpgraded(system: string, event) {
  if (event.type === "force shown") {
    const { suits, units = suits, momentum, handSize, ...rest } = event;
    const figure = momentum ?? handSize;
    const extra = figure === undefined ? {} : { extra: expect.stringMatching(`^${figure} `) };
    return { ...rest, units: units.map(lineFor), ...extra };
  }
  if (system !== "gunpla-skirmish" || event.type !== "rolled for first turn") return event;
  const { first, ...rest } = event;
  return { ...rest, winner: first };
}

export function expectEventsKept(system: string, stored, loaded) {
  expect(loaded).toMatchObject(
    stored.map(({ audience, fact }) => ({
      audience,
      fact: fact.type === "rule" ? { ...fact, event: eventAsUpgraded(system, fact.event) } : fact,
    })),
  );
}

/** `game` is what was stored, and `match` is what has been loaded from it. */
export function expectMatchKept(game, match) {
  expect(JSON.parse(saveScenario(match))).toMatchObject(JSON.parse(game.scenario));
  const now = JSON.parse(saveMatch(match));
  const stored = JSON.parse(game.match);
  if (stored.format > 1) return expect(now).toMatchObject(stored);

  const { format, state, pause, ...rest } = stored;
  expect(now).toMatchObject(rest);
  expectStateKept(game.system, state, now.state);
  if (!pause) return expect(now.pause).toBeUndefined();

  const { before, published, ...restOfPause } = pause;
  expect(now.pause).toMatchObject(restOfPause);
  expectStateKept(game.system, before, now.pause.before);
  expectEventsKept(game.system, published, now.pause.published);
}
