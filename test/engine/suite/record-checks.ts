import { expect } from "vitest";
import { sum } from "../../../src/engine/basics/lists.js";
import { memoisedWeakly } from "../../../src/engine/basics/memo.js";
import { perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import { parseRecord, recordedActionsOf } from "../../../src/games/record/history.js";
import { logEntriesOf } from "../../../src/games/record/log-entries.js";
import { luckOf } from "../../../src/games/record/luck.js";
import { diceFaults } from "../../../src/games/record/verify-log.js";
import { snapshotColumnsOf } from "../../../src/games/storage/new-snapshot.js";
import { type Game, type PlayedInput, seatsOf, secretFor } from "./games.js";

const recorded = memoisedWeakly(({ opening, inputs }: Game) => {
  const actionResults = [opening, ...inputs.map(({ actionResult }) => actionResult)];
  const snapshots = actionResults.map((actionResult, revision) => ({
    ...snapshotColumnsOf(actionResult),
    revision,
    standing: "kept",
    turn: 0,
  }));
  return {
    match: actionResults.at(-1).match,
    recordedActions: recordedActionsOf(
      snapshots.map((snapshot) => parseRecord(snapshot, { match: actionResults[0].match, restores: [] })),
    ),
  };
});

export function logFaults(game: Game) {
  const { match, recordedActions } = recorded(game);
  const entries = recordedActions.flatMap((recordedAction) =>
    logEntriesOf(match.ruleset, recordedAction, seatsOf(match), true),
  );
  return diceFaults(entries, [secretFor(game.name)], match.counter);
}

function checkedAttacks(game: Game) {
  const { match, recordedActions } = recorded(game);
  const { rules, report } = match.ruleset;
  const standard = recordedActions.flatMap(({ gameEvents }) =>
    rules.standardEvents(gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []))),
  );
  const tags = report.tags(match.state);
  for (const { tag, seat } of sceneOf(perspectiveOf(match, undefined)).tokens)
    expect(tags.get(seat), game.name).toContain(tag);
  const lost = standard.filter(({ type }) => type === "destroyed").map(({ target }) => target.tag);
  expect([...tags.values()].flat(), game.name).toEqual(expect.arrayContaining(lost));
  expect(new Set(lost).size, game.name).toBe(lost.length);
  return standard.filter(({ type }) => type === "attacked");
}

function checkRounds({ inputs }: Game) {
  for (const { name, match } of inputs) {
    const { headline } = match.ruleset.rules.progress(match.ruleset.rules.view(match.state, undefined));
    const [, round] = headline.match(/^Round (\d+)/) ?? [];
    if (round) expect(match.ruleset.report.round(match.state), name).toBe(Number(round));
  }
}

export function checkStandardEvents(games: readonly Game[]) {
  for (const game of games) checkRounds(game);
  const attacks = games.flatMap(checkedAttacks);
  expect(attacks).not.toEqual([]);
  for (const { odds } of attacks) expect(sum([...odds().values()])).toBeCloseTo(1, 6);
  // Fair dice stray four standard deviations from true odds once in 16,000 tries.
  const { deviations } = luckOf(
    0,
    attacks.map((attack) => ({ attack, sign: 1 })),
  );
  expect(Math.abs(deviations)).toBeLessThan(4);
}

/** Wherever a unit was destroyed without having moved, the board has a marker, or whatever has taken its place. */
export function checkLossesAreMarked(inputs: readonly PlayedInput[]) {
  const checked = inputs.flatMap(({ name, match, actionResult }) => {
    if (match.pause || actionResult.match.pause) return [];
    const events = actionResult.gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
    const losses = match.ruleset.rules.standardEvents(events).filter(({ how }) => how === "destroyed");
    if (losses.length === 0) return [];
    const [before, after] = [match, actionResult.match].map((each) => sceneOf(perspectiveOf(each, undefined)));
    const shown = [...after.tokens, ...after.markers].map(({ at }) => at);
    const left = after.trails.filter(({ kind }) => kind === "move").map(({ path }) => path[0]);
    const fallen = before.tokens.filter(
      ({ tag, at }) => losses.some(({ target }) => target.tag === tag) && !left.includes(at),
    );
    for (const { at } of fallen) expect(shown, name).toContain(at);
    for (const { tag } of fallen)
      expect(
        after.losses.map((loss) => loss.tag),
        name,
      ).toContain(tag);
    return fallen;
  });
  expect(checked).not.toEqual([]);
}

/** The text board says who moved and who attacked, though they may since have moved on or been destroyed. */
export function checkTrailsNameUnits(inputs: readonly PlayedInput[]) {
  for (const { name, match, actionResult } of inputs) {
    const tags = match.ruleset.report.tags(actionResult.match.state);
    const { trails } = sceneOf(perspectiveOf(actionResult.match, undefined));
    for (const { seat, tag } of trails) expect(tags.get(seat), name).toContain(tag);
  }
}
