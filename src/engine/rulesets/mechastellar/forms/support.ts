import { range } from "../../../basics/lists.js";
import { type Choice, choiceOf, choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { count } from "../../../text/words.js";
import type { Action, Declaration } from "../actions.js";
import { whyNotFight } from "../combat/prospects.js";
import { whyNotLoaded } from "../combat/targets.js";
import { type Command, MOMENTUM } from "../data/figures.js";
import { ACE, type Trait } from "../data/traits.js";
import { commandCost, purseOf, whyNotAfford } from "../play/momentum.js";
import { type Actor, engagedWith } from "../unit.js";
import type { SeatView } from "../view.js";
import { actorField } from "./fields.js";

/** Each declaration is a form of its own, taken before the attack, so that a plain attack stays short. */
interface Declaring extends Pick<Form, "id" | "summary" | "urgent"> {
  readonly what: Declaration;
  whyNot(actor: Actor): string | undefined;
  /** A fixed price in Momentum. */
  readonly cost?: number;
  /** For what is bought a point of Momentum at a time. */
  readonly scale?: { most(actor: Actor): number; effect(amount: number): string };
}

function* fillDeclaration(view: SeatView, { what, whyNot, cost = 0, scale }: Declaring): Filling<Action> {
  const whyNotPay = (actor: Actor, amount: number): string | undefined => whyNotAfford(purseOf(view, actor), amount);
  function amountField(actor: Actor, { most, effect }: NonNullable<Declaring["scale"]>): Field<Choice> {
    const amounts = range(1, most(actor)).map((amount) => ({
      value: String(amount),
      label: effect(amount),
      note: `${amount} Momentum`,
    }));
    return choiceOf("Spend how much Momentum?", amounts, {
      kind: "number",
      whyNot: ({ value }) => whyNotPay(actor, Number(value)),
    });
  }
  const actor = yield* choose(
    actorField(view, {
      prompt: `${what} for which unit?`,
      none: `No unit can use ${what} now. Name one to see why.`,
      whyNot: (each) => whyNot(each) ?? whyNotPay(each, scale ? 1 : cost),
    }),
  );
  const momentum = scale ? Number((yield* choose(amountField(actor, scale))).value) : cost;
  return { type: "declare", unit: actor.tag, what, momentum };
}

function declarationForm(view: SeatView, declaring: Declaring): Form<Action> {
  const { id, what, summary, urgent } = declaring;
  return { id, label: what, verb: "use", summary, urgent, fill: () => fillDeclaration(view, declaring) };
}

function whyNoAction({ tag, turn }: Actor): string | undefined {
  return turn.actionsLeft > 0 ? undefined : `${tag} has no Action left.`;
}

function whyNoShotLeft(actor: Actor): string | undefined {
  return actor.guns.some((gun) => !whyNotLoaded(actor, gun)) ? undefined : `${actor.tag} can't shoot again this turn.`;
}

function whyNoAttackLeft(actor: Actor): string | undefined {
  return whyNoShotLeft(actor) && whyNotFight(actor) && `${actor.tag} has no attack left this turn.`;
}

function whyLacks({ tag, traits }: Actor, trait: Trait): string | undefined {
  return traits.includes(trait) ? undefined : `${tag} doesn't have ${trait}.`;
}

function whyNotAgain({ tag, timed, turn }: Actor, what: Declaration): string | undefined {
  return [...timed, ...turn.commands].some((each) => each === what)
    ? `${tag} has already used ${what} this turn.`
    : undefined;
}

/** MST-PIL-2. */
function whyNotStrike(actor: Actor): string | undefined {
  if (actor.pilot === 0) return `${actor.tag} has a basic pilot, and Decisive Strike needs a Skilled or Ace one.`;
  if (actor.turn.strike >= actor.pilot)
    return `${actor.tag} has all the bonus Hits that its pilot can buy for an attack.`;
  return whyNoAttackLeft(actor);
}

/** MST-CMD-2. */
function whyNotAllOut(view: SeatView, actor: Actor): string | undefined {
  if (engagedWith(view, actor).length > 0) return `${actor.tag} is engaged, so it can't shoot.`;
  const loaded = actor.guns.filter((gun) => !whyNotLoaded(actor, gun));
  return loaded.length > 1 ? undefined : `${actor.tag} doesn't have two ranged weapons left to fire.`;
}

/** MST-CMD-3. */
function whyNotTear({ tag, pilot, turn }: Actor): string | undefined {
  if (pilot < ACE) return `${tag} doesn't have an Ace pilot.`;
  return turn.killedWith ? undefined : `${tag} can Tear Through the Ranks only straight after a kill.`;
}

export function declarationsOf(view: SeatView): Declaring[] {
  function command(what: Command, effect: string): Pick<Declaring, "what" | "cost" | "summary"> {
    const cost = commandCost(view, view.own.seat, what);
    return { what, cost, summary: `${cost === 0 ? "No Momentum this once" : `${cost} Momentum`}: ${effect}` };
  }
  return [
    {
      id: "aim",
      what: "Aim",
      summary: "+1 Shooting this turn for each Momentum",
      whyNot: whyNoShotLeft,
      scale: { most: () => MOMENTUM.cap, effect: (amount) => `+${amount} Shooting` },
    },
    {
      id: "focus",
      what: "Focus",
      summary: "1 Action: +1 Shot or melee die in the next attack",
      whyNot: (actor) =>
        whyNoAction(actor) ??
        whyNoAttackLeft({ ...actor, turn: { ...actor.turn, actionsLeft: actor.turn.actionsLeft - 1 } }),
    },
    {
      id: "throttle",
      what: "Full Throttle",
      summary: "1 Action: its Move again and +1 Evade",
      whyNot: (actor) => whyNotAgain(actor, "Full Throttle") ?? whyNoAction(actor),
    },
    {
      id: "strike",
      what: "Decisive Strike",
      summary: "+1 Hit in the next attack for each Momentum",
      whyNot: whyNotStrike,
      scale: { most: ({ pilot, turn }) => pilot - turn.strike, effect: (amount) => `+${count(amount, "Hit")}` },
    },
    {
      id: "gambit",
      what: "Gunner's Gambit",
      summary: "Free: +1 Shot once for −1 Evade until its next turn",
      whyNot: (actor) =>
        whyLacks(actor, "Gunner's Gambit") ?? whyNotAgain(actor, "Gunner's Gambit") ?? whyNoShotLeft(actor),
    },
    {
      id: "flight",
      what: "Flight Mode",
      summary: "Free as its turn starts: +1 Evade but no cover or High Ground",
      urgent: true,
      whyNot: (actor) =>
        whyLacks(actor, "Flight Mode") ??
        (view.activation && "Flight Mode must be the first thing that a unit does in its turn."),
    },
    {
      id: "allout",
      ...command("All-Out Attack", "1 Action lets it Shoot with every weapon"),
      whyNot: (actor) => whyNotAgain(actor, "All-Out Attack") ?? whyNoAction(actor) ?? whyNotAllOut(view, actor),
    },
    {
      id: "tear",
      ...command("Tear Through the Ranks", "attack again with the weapon that killed"),
      urgent: true,
      whyNot: (actor) => whyNotAgain(actor, "Tear Through the Ranks") ?? whyNotTear(actor),
    },
  ];
}

export function declarationForms(view: SeatView): Form<Action>[] {
  return declarationsOf(view).map((declaring) => declarationForm(view, declaring));
}
