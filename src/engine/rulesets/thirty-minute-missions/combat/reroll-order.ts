import { ROUNDING } from "../../../board/paths.js";
import { askAbout } from "../../../skirmish/questions.js";
import { percent } from "../../../text/words.js";
import { chanceOfFaces, type Die, type DieRoller, rollerWith } from "../attack/rerolls.js";
import { REROLL } from "../data/orders.js";
import type { GameTable, Unit } from "../state.js";
import { apWorth } from "./ap-worth.js";

/**
 * TMM-T2. Nobody is asked about a face that cannot be bettered. `gainOf` is what rolling a failed die again is expected
 * to gain, on the scale of `apWorth`.
 */
export function rollerFor(table: GameTable, unit: Unit, gainOf: (die: Die) => number): DieRoller {
  return rollerWith(table, unit.tag, (die, face) => {
    const { turn } = table.state;
    const better = chanceOfFaces(die, (other) => die.worth(other) > die.worth(face));
    if (turn.ap === 0 || better === 0) return false;
    const rerolls = askAbout(table, unit, {
      topic: REROLL,
      prompt: `${unit.tag} rolled ${face} on its ${die.label} (d${die.sides}): ${die.result(face)}. You have ${turn.ap} AP.`,
      choices: [
        { value: "reroll", label: "Reroll for 1 AP", note: `${percent(better)} to do better`, answer: true },
        { value: "keep", label: "Keep it", answer: false },
      ],
      byOrder(setting) {
        const isWanted =
          setting === "always" ||
          (setting === "spare" && turn.ap > 1) ||
          (setting === "best" && gainOf(die) > apWorth(table.state) + ROUNDING);
        return isWanted && die.worth(face) === 0;
      },
    });
    if (rerolls) turn.ap -= 1;
    return rerolls;
  });
}
