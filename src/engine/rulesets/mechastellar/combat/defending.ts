import { best } from "../../../basics/lists.js";
import { distance, formatSquare } from "../../../board/square.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { askAbout } from "../../../skirmish/questions.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { chanceOfCounter, chanceToHit, clashSpread } from "../attack/odds.js";
import { type Clash, STANCES, type Stance } from "../attack/pools.js";
import { BREAK_AWAY, STANCE } from "../data/orders.js";
import { breakAwaySquares } from "../movement/routes.js";
import { groundNote } from "../movement/terrain.js";
import type { GameTable, Unit } from "../state.js";
import { engagedWith } from "../unit.js";

/** MST-MEL-3, MST-DEC-2. */
export function chooseStance(table: GameTable, defender: Unit, clash: Clash, usual: Stance): Stance {
  if (clash.blocks.length === 0) return "Counterattack";
  return askAbout(table, defender, {
    topic: STANCE,
    prompt: `${fullName(defender)} meets ${count(poolSize(clash.attack), "die", "dice")} with ${poolSize(clash.defence)}. Guard or Counterattack?`,
    choices: STANCES.map((stance) => {
      const spread = clashSpread(clash, stance);
      const note = dotted(
        `${percent(chanceToHit(spread))} to be hit`,
        `${percent(chanceOfCounter(spread))} to hit back`,
      );
      return { value: stance, label: stance, note, answer: stance };
    }),
    byOrder(setting) {
      const larger = poolSize(clash.defence) > poolSize(clash.attack) ? "Counterattack" : "Guard";
      const answers: Record<string, Stance> = { best: usual, larger, guard: "Guard", counter: "Counterattack" };
      return answers[setting] ?? ASK_ME;
    },
  });
}

export const brokeAway = defineMoveEvent("broke away", {
  tell: ({ unit, to }) => `${fullName(unit)} breaks away to ${formatSquare(to)}.`,
});

/** MST-MEL-7, MST-MEL-9, MST-DEC-4. */
export function offerBreakAway(table: GameTable, defender: Unit): void {
  const { state } = table;
  const [enemy] = engagedWith(state, defender);
  if (!enemy) return;
  const squares = breakAwaySquares(state, defender);
  const farthest = best(squares, (at) => distance(at, enemy.at));
  if (farthest === undefined) return;
  const to = askAbout(table, defender, {
    topic: BREAK_AWAY,
    prompt: `${fullName(defender)} has held off its attacker. Does it break away?`,
    choices: [
      { value: "stay", label: "Stay engaged", note: "it can't shoot or move while engaged", answer: defender.at },
      ...squares.map((at) => ({
        value: formatSquare(at),
        label: `Step to ${formatSquare(at)}`,
        note: groundNote(state.scenario.map, at),
        answer: at,
      })),
    ],
    byOrder(setting) {
      const leaves =
        setting === "leave" ||
        (setting === "hurt" && 2 * defender.hpLeft <= defender.hp) ||
        (setting === "weaker" && engagedWith(state, defender).some(({ melee }) => melee > defender.melee));
      return leaves ? farthest : defender.at;
    },
  });
  if (to === defender.at) return;
  defender.at = to;
  table.announce(brokeAway({ unit: defender, to }));
}
