import { best, present } from "../../../basics/lists.js";
import { ASK_ME, type OrderTopic } from "../../../core/standing-orders.js";
import { byMerit, type Choice, type Description } from "../../../forms/form.js";
import { dotted, percent } from "../../../text/words.js";
import { chanceOfDamage, chanceToDestroy, deadliest, deadliness, likeliest } from "../attack/odds.js";
import { aimName, aimsAt, type Blow } from "../attack/pools.js";
import type { BattleTable } from "../events.js";
import type { Armament, Unit } from "../state.js";
import { isRevealed } from "../unit.js";

/** One way to attack a target. */
export interface Option {
  readonly weapon: Armament;
  readonly blow: Blow;
}

export type BlowMaker = (weapon: Armament, aim: string) => Blow;

export function optionsAgainst(target: Unit, weapons: readonly Armament[], blowOf: BlowMaker): Option[] {
  return weapons.flatMap((weapon) => aimsAt(target).map((aim) => ({ weapon, blow: blowOf(weapon, aim) })));
}

export function bestOption(options: readonly Option[]): Option {
  return deadliest(options, ({ blow }) => blow);
}

function stakesOf(target: Unit, blow: Blow): string | undefined {
  const { aim, lands, toDestroy, shots } = blow;
  const carried = target.weapons.find(({ mount }) => mount === lands);
  if (lands !== aim) return "AP too high: damages the torso";
  if (target.wreck) return "detonates it";
  if (toDestroy > shots) return `needs ${toDestroy} hits`;
  if (lands === "torso") return `${percent(chanceToDestroy(blow))} to put it out`;
  if (lands === "cockpit") return isRevealed(target) ? "kills the pilot" : "kills the pilot half the time";
  if (lands === "head") return "−1 Accuracy, reveals the cockpit";
  if (lands === "left arm" && target.equipment.includes("Barrier")) return "drops its Barrier";
  if (lands === "left leg" || lands === "right leg") return "slows it";
  if (toDestroy > 1) return `${percent(chanceToDestroy(blow))} to destroy it`;
  return carried && `takes its ${carried.name}`;
}

export function describeBlow(target: Unit, blow: Blow): Required<Pick<Description, "note" | "merit">> {
  const chance = chanceOfDamage(blow);
  return {
    merit: deadliness(blow),
    note: chance === 0 ? "can't penetrate" : dotted(`${percent(chance)} to damage`, stakesOf(target, blow)),
  };
}

interface Asking {
  readonly topic: OrderTopic;
  readonly prompt: string;
  /** The label of the choice not to attack, where there is one. */
  readonly decline?: string;
}

function nameOf({ weapon, blow }: Option): string {
  return `${weapon.id} ${blow.aim}`;
}

/** A weapon and a part, for an attack that comes up in the middle of an action (GS-N1, GS-N5 to GS-N7). */
export function askForAttack(
  table: BattleTable,
  unit: Unit,
  target: Unit,
  options: readonly Option[],
  asking: Asking,
): Option | undefined {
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
      if (setting === "best") return nameOf(likeliest(options, ({ blow }) => blow));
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
