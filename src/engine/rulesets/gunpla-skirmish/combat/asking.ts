import { best, present } from "../../../basics/lists.js";
import type { OrderTopic } from "../../../core/standing-orders.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import type { Choice } from "../../../forms/form.js";
import { byMerit } from "../../../forms/form.js";
import { chanceOfDamage, likeliest } from "../attack/odds.js";
import type { AttackOption } from "../attack/options.js";
import { bestOption, describeBlow } from "../attack/options.js";
import { aimName } from "../attack/pools.js";
import type { GameTable, Unit } from "../state.js";

interface Asking {
  readonly topic: OrderTopic;
  readonly prompt: string;
  /** The label of the choice not to attack, where there is one. */
  readonly decline?: string;
}

function nameOf({ weapon, blow }: AttackOption): string {
  return `${weapon.id} ${blow.aim}`;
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
  const attacks = options.map(
    (option): Choice => ({
      value: nameOf(option),
      label: `${option.weapon.name} at the ${aimName(target, option.blow.aim)}`,
      ...describeBlow(target, option.blow),
    }),
  );
  const answer = table.ask({
    seat: unit.seat,
    topic,
    subject: unit.tag,
    prompt,
    choices: [...byMerit(attacks), ...(decline ? [{ value: "no", label: decline }] : [])],
    byOrders(settingFor) {
      const setting = settingFor(unit.tag);
      if (setting === ASK_ME) return undefined;
      if (setting === "never") return "no";
      if (setting === "best") return nameOf(likeliest(options));
      const atTorso = options.filter(({ blow }) => blow.aim === "torso");
      const heaviest = present(
        best(atTorso, ({ blow }) => blow.ap),
        "a torso to aim at",
      );
      return nameOf(setting === "torso" && chanceOfDamage(heaviest.blow) > 0 ? heaviest : bestOption(options));
    },
  });
  return options.find((option) => nameOf(option) === answer);
}
