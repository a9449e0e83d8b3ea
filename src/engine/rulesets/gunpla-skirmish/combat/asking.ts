import { best, present } from "../../../basics/lists.js";
import type { OrderTopic } from "../../../core/standing-orders.js";
import { byMerit } from "../../../forms/form.js";
import { askAbout } from "../../../skirmish/questions.js";
import { chanceOfDamage, likeliest } from "../attack/odds.js";
import { type AttackOption, bestOption, describeBlow } from "../attack/options.js";
import { aimName } from "../attack/pools.js";
import type { GameTable, Unit } from "../state.js";

interface Asking {
  readonly topic: OrderTopic;
  readonly prompt: string;
  /** The label of the choice not to attack, where there is one. */
  readonly decline?: string;
}

/** Asks for a weapon and a part, for an attack that comes up in the middle of an action (GS-N1, GS-N5 to GS-N7). */
export function askForAttack(
  table: GameTable,
  unit: Unit,
  target: Unit,
  options: readonly AttackOption[],
  asking: Asking,
): AttackOption | undefined {
  if (options.length === 0) return undefined;
  const { topic, prompt, decline } = asking;
  const attacks = options.map((option) => ({
    value: `${option.weapon.id} ${option.blow.aim}`,
    label: `${option.weapon.name} at the ${aimName(target, option.blow.aim)}`,
    ...describeBlow(target, option.blow),
    answer: option,
  }));
  return askAbout<AttackOption | undefined>(table, unit, {
    topic,
    prompt,
    choices: [...byMerit(attacks), ...(decline ? [{ value: "no", label: decline, answer: undefined }] : [])],
    byOrder(setting) {
      if (setting === "never") return undefined;
      if (setting === "best") return likeliest(options);
      const atTorso = options.filter(({ blow }) => blow.aim === "torso");
      const heaviest = present(
        best(atTorso, ({ blow }) => blow.ap),
        "a torso to aim at",
      );
      return setting === "torso" && chanceOfDamage(heaviest.blow) > 0 ? heaviest : bestOption(options);
    },
  });
}
