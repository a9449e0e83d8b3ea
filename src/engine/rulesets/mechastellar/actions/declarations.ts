import { present } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import type { Form } from "../../../forms/form.js";
import { count } from "../../../text/words.js";
import { whyNotFight } from "../attack/charges.js";
import { loadedGuns } from "../attack/targets.js";
import { COMMANDS, MOMENTUM, TEAR_THROUGH } from "../data/figures.js";
import { ACE, type Trait } from "../data/traits.js";
import type { Activation, SeatView, Unit } from "../state.js";
import { type Actor, isEngaged } from "../unit.js";

/** What a unit can announce in its turn without moving or attacking, in the order in which they are offered. */
export const DECLARATIONS = [
  "Aim",
  "Focus",
  "Full Throttle",
  "Decisive Strike",
  "Gunner's Gambit",
  "Flight Mode",
  ...COMMANDS,
] as const;
export type Declaration = (typeof DECLARATIONS)[number];

export interface DeclarationRule extends Pick<Form, "id" | "summary" | "urgent"> {
  whyNot(actor: Actor, view: SeatView): Reason | undefined;
  /** For what is bought a point of Momentum at a time. */
  readonly scale?: { most(actor: Actor): number; effect(amount: number): string };
  takeEffect(unit: Unit, turn: Activation, momentum: number): void;
  /** Completes a sentence that begins with the unit's name. */
  tell(momentum: number): string;
}

function whyNoAction({ tag, turn }: Actor): Reason | undefined {
  return reasonIf(turn.actionsLeft <= 0, () => `${tag} has no Action left.`);
}

function whyNoShotLeft(actor: Actor): Reason | undefined {
  return reasonIf(loadedGuns(actor).length === 0, () => `${actor.tag} can't shoot again this turn.`);
}

function whyNoAttackLeft(actor: Actor): Reason | undefined {
  return whyNoShotLeft(actor) && whyNotFight(actor) && (() => `${actor.tag} has no attack left this turn.`);
}

function whyLacks({ tag, traits }: Actor, trait: Trait): Reason | undefined {
  return reasonIf(!traits.includes(trait), () => `${tag} doesn't have ${trait}.`);
}

function whyNotAgain({ tag, timed, turn }: Actor, what: Declaration): Reason | undefined {
  const isUsed = [...timed, ...turn.commands].some((each) => each === what);
  return reasonIf(isUsed, () => `${tag} has already used ${what} this turn.`);
}

export const DECLARATION_RULES: Readonly<Record<Declaration, DeclarationRule>> = {
  Aim: {
    id: "aim",
    summary: "+1 Shooting this turn for each Momentum",
    whyNot: whyNoShotLeft,
    scale: { most: () => MOMENTUM.cap, effect: (amount) => `+${amount} Shooting` },
    takeEffect(_, turn, momentum) {
      turn.aim += momentum;
    },
    tell: (momentum) => `aims: +${momentum} Shooting`,
  },
  Focus: {
    id: "focus",
    summary: "1 Action: +1 Shot or melee die in the next attack",
    whyNot: (actor) =>
      whyNoAction(actor) ??
      whyNoAttackLeft({ ...actor, turn: { ...actor.turn, actionsLeft: actor.turn.actionsLeft - 1 } }),
    takeEffect(_, turn) {
      turn.actionsLeft--;
      turn.focus++;
    },
    tell: () => "focuses on its next attack",
  },
  "Full Throttle": {
    id: "throttle",
    summary: "1 Action: its Move again and +1 Evade",
    whyNot: (actor) => whyNotAgain(actor, "Full Throttle") ?? whyNoAction(actor),
    takeEffect(unit, turn) {
      turn.actionsLeft--;
      turn.inchesLeft += unit.move;
      unit.timed.push("Full Throttle");
    },
    tell: () => "goes to Full Throttle",
  },
  // MST-PIL-2.
  "Decisive Strike": {
    id: "strike",
    summary: "+1 Hit in the next attack for each Momentum",
    whyNot(actor) {
      const { tag, pilot, turn } = actor;
      if (pilot === 0) return () => `${tag} has a basic pilot, and Decisive Strike needs a Skilled or Ace one.`;
      if (turn.strike >= pilot) return () => `${tag} has all the bonus Hits that its pilot can buy for an attack.`;
      return whyNoAttackLeft(actor);
    },
    scale: { most: ({ pilot, turn }) => pilot - turn.strike, effect: (amount) => `+${count(amount, "Hit")}` },
    takeEffect(_, turn, momentum) {
      turn.strike += momentum;
    },
    tell: (momentum) => `readies a Decisive Strike: +${count(momentum, "Hit")}`,
  },
  "Gunner's Gambit": {
    id: "gambit",
    summary: "Free: +1 Shot once for −1 Evade until its next turn",
    whyNot: (actor) =>
      whyLacks(actor, "Gunner's Gambit") ?? whyNotAgain(actor, "Gunner's Gambit") ?? whyNoShotLeft(actor),
    takeEffect(unit, turn) {
      turn.hasGambitShot = true;
      unit.timed.push("Gunner's Gambit");
    },
    tell: () => "takes the Gunner's Gambit: +1 Shot, −1 Evade",
  },
  "Flight Mode": {
    id: "flight",
    summary: "Free as its turn starts: +1 Evade but no cover or High Ground",
    urgent: true,
    whyNot: (actor, view) =>
      whyLacks(actor, "Flight Mode") ??
      (view.activation && "Flight Mode must be the first thing that a unit does in its turn."),
    takeEffect: (unit) => unit.timed.push("Flight Mode"),
    tell: () => "takes to the air",
  },
  // MST-CMD-2.
  "All-Out Attack": {
    id: "allout",
    summary: "1 Action lets it Shoot with every weapon",
    whyNot: (actor, view) =>
      whyNotAgain(actor, "All-Out Attack") ??
      whyNoAction(actor) ??
      reasonIf(isEngaged(view, actor), () => `${actor.tag} is engaged, so it can't shoot.`) ??
      reasonIf(loadedGuns(actor).length < 2, () => `${actor.tag} doesn't have two ranged weapons left to fire.`),
    takeEffect(_, turn) {
      turn.actionsLeft--;
      turn.commands.push("All-Out Attack");
    },
    tell: () => "opens an All-Out Attack, and may fire every weapon",
  },
  // MST-CMD-3.
  "Tear Through the Ranks": {
    id: "tear",
    summary: "attack again with the weapon that killed",
    urgent: true,
    whyNot: (actor) =>
      whyNotAgain(actor, "Tear Through the Ranks") ??
      reasonIf(actor.pilot < ACE, () => `${actor.tag} doesn't have an Ace pilot.`) ??
      reasonIf(!actor.turn.killedWith, () => `${actor.tag} can Tear Through the Ranks only straight after a kill.`),
    takeEffect(_, turn) {
      turn.repeat = { weapon: present(turn.killedWith, "a kill"), left: TEAR_THROUGH.repeats };
      turn.commands.push("Tear Through the Ranks");
    },
    tell: () => "tears through the ranks, and may attack again",
  },
};
