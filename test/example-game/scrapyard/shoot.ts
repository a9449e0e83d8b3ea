import { z } from "zod";
import { type Reason, reasonIf } from "../../../src/engine/basics/refusal.js";
import { canSee } from "../../../src/engine/board/blocking.js";
import { hitOdds } from "../../../src/engine/core/standard-events.js";
import { targetField, whyNotHostile } from "../../../src/engine/skirmish/actions/fields.js";
import { poolSchema } from "../../../src/engine/skirmish/attacks/pool.js";
import { type BattleTable, facesSchema, namedSchema } from "../../../src/engine/skirmish/battle.js";
import { markAttack, removeLostUnit } from "../../../src/engine/skirmish/effects.js";
import { defineEvent } from "../../../src/engine/skirmish/events.js";
import { askAbout } from "../../../src/engine/skirmish/questions.js";
import { addScore } from "../../../src/engine/skirmish/score.js";
import { fullName } from "../../../src/engine/text/piece-names.js";
import { count } from "../../../src/engine/text/words.js";
import { hitChances, hitsIn, shot, shotOnBoard, tellRoll } from "./attack.js";
import { SHED_PLATE } from "./data.js";
import type { State, Unit, View } from "./state.js";
import { defineTargetedAction, whyNotAct } from "./turns.js";

const fired = defineEvent("fired", {
  fields: { by: namedSchema, target: namedSchema, dice: poolSchema, faces: facesSchema },
  tell: ({ by, target, dice, faces }) => tellRoll(`${fullName(by)} shoots at ${fullName(target)}`, dice, faces),
  means({ by, target, dice, faces }) {
    return { type: "attacked", by, target, hits: hitsIn(faces), odds: () => hitOdds(hitChances(dice)) };
  },
});

const shed = defineEvent("shed", {
  fields: { target: namedSchema },
  tell: ({ target }) => `${fullName(target)} sheds its spare plate, and is unharmed.`,
});

const damaged = defineEvent("damaged", {
  fields: { target: namedSchema, amount: z.int(), isWrecked: z.boolean() },
  tell: ({ target, amount, isWrecked }) => `${fullName(target)} ${isWrecked ? "is wrecked" : `loses ${amount} hull`}.`,
  means({ target, amount, isWrecked }) {
    const damage = { type: "damaged", target, amount } as const;
    return isWrecked ? [damage, { type: "destroyed", target, how: "destroyed" }] : damage;
  },
});

/** SY-A3. If no standing order answers, the action pauses here, and later runs again with the same dice. */
function shedsPlate(table: BattleTable<State>, target: Unit, hits: number): boolean {
  return askAbout(table, target, {
    topic: SHED_PLATE,
    prompt: `${fullName(target)} takes ${count(hits, "hit")}, with ${target.hullLeft} hull left. Shed its spare plate?`,
    choices: [
      { value: "Shed", label: "Shed the plate", answer: true },
      { value: "Keep", label: "Keep the plate", answer: false },
    ],
    byOrder: (setting) => setting === "always" || hits >= target.hullLeft,
  });
}

/** SY-A2. */
function takeHits(table: BattleTable<State>, attacker: Unit, target: Unit, hits: number): void {
  if (target.hasPlate && shedsPlate(table, target, hits)) {
    target.hasPlate = false;
    table.announce(shed({ target }));
    return;
  }
  const amount = Math.min(hits, target.hullLeft);
  target.hullLeft -= amount;
  table.announce(damaged({ target, amount, isWrecked: target.hullLeft === 0 }));
  if (target.hullLeft > 0) return;
  removeLostUnit(table.state, target);
  addScore(table, attacker.seat, { kind: "kill", amount: target.cost, reason: fullName(target) });
}

export function whyNotShoot({ scenario }: View, unit: Unit, target: Unit): Reason | undefined {
  const hidden = (): string => `${unit.tag} can't see ${target.tag}.`;
  return whyNotHostile(unit.seat, target) ?? reasonIf(!canSee(scenario.map, unit.at, target.at), hidden);
}

const chanceToHit = (attacker: Unit, target: Unit): number => shot.odds(shotOnBoard({ attacker, target })).hit;

/** SY-A1. */
export const shoot = defineTargetedAction("shoot", {
  id: "shoot",
  label: "Shoot",
  verb: "attack",
  summary: "1 action",
  prompt: "Who shoots?",
  none: "None of your rigs has a shot now.",
  whyNot: whyNotAct,
  leadsTo: (view, unit) =>
    targetField(view.units, unit, {
      prompt: `${unit.tag} shoots at what?`,
      none: `${unit.tag} can see no enemy.`,
      whyNot: (target) => whyNotShoot(view, unit, target),
      describe: (target) => ({ label: fullName(target), at: target.at, chance: chanceToHit(unit, target) }),
    }),
  perform(table, unit, target) {
    const attack = shotOnBoard({ attacker: unit, target });
    const faces = shot.roll(table, attack);
    const hits = hitsIn(faces);
    unit.actionsLeft--;
    table.announce(fired({ by: unit, target, dice: attack.pools, faces }));
    markAttack(table.state, "shot", unit, target, hits);
    if (hits > 0) takeHits(table, unit, target, hits);
  },
  events: [fired, shed, damaged],
});
