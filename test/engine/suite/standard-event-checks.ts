import { expect } from "vitest";
import { sum } from "../../../src/engine/basics/lists.js";
import type { Battle } from "../../../src/engine/skirmish/battle.js";
import { totalScores } from "../../../src/engine/skirmish/score.js";
import type { PlayedInput } from "./games.js";

/** Code that knows no game can follow a battle by its standard events: every move, departure and score has one. */
export function checkChangesAreTold({ name, match, actionResult }: PlayedInput) {
  const [before, after] = [match.state, actionResult.match.state] as Battle[];
  if (before.round === 0) return;
  const { rules } = match.ruleset;
  const ruleEvents = (gameEvents) => gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
  const earlier = ruleEvents(match.pause?.published ?? []);
  const told = rules.standardEvents([...earlier, ...ruleEvents(actionResult.gameEvents)]);
  const start = (match.pause?.before ?? before) as Battle;
  if (actionResult.match.pause) return;

  const inGame = rules.pieces(rules.view(after, undefined)).map(({ tag }) => tag);
  for (const { tag, at } of start.units) {
    const now = after.units.find((unit) => unit.tag === tag);
    const moves = told.filter((event) => event.type === "moved" && event.unit.tag === tag);
    if (now) expect(moves.at(-1)?.to ?? at, `${name}: the square of ${tag}`).toBe(now.at);
    const isToldGone = told.some(
      (event) => ["left", "destroyed"].includes(event.type) && (event.unit ?? event.target).tag === tag,
    );
    // A wreck can stay on the board for a while after its loss has been told.
    const wasWreck = "wreck" in start.units.find((unit) => unit.tag === tag);
    if (!inGame.includes(tag) && !wasWreck) expect(isToldGone, `${name}: the departure of ${tag}`).toBe(true);
  }
  const gains = totalScores(after).map((score, seat) => score - totalScores(start)[seat]);
  const scored = gains.map((_, seat) =>
    sum(told.filter((event) => event.type === "scored" && event.seat === seat).map(({ amount }) => amount)),
  );
  expect(scored, name).toEqual(gains);
}
