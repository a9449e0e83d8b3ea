import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { fullName } from "../../../skirmish/pieces.js";
import { narrateForce, narrateSetUp, rollOffDice } from "../../../skirmish/set-up/narration.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { listOf } from "../../../text/words.js";
import { oneDie, tellInitiative, tellRolls, who } from "../attack/wording.js";
import { MOVE } from "../data/figures.js";
import type { AttackStyle, DamageEvent, Event, Fate, MeleeEvent, Pace } from "../events.js";

const STYLES: Readonly<Record<AttackStyle, { readonly verb: string; readonly manner: string }>> = {
  snap: { verb: "shoots", manner: "Snap Shot: " },
  aimed: { verb: "shoots", manner: "Aimed Shot: " },
  assault: { verb: "fires as it charges", manner: "Snap Shot: " },
  opportunity: { verb: "shoots", manner: "Opportunity attack: " },
  strike: { verb: "strikes", manner: "" },
  counter: { verb: "counter-attacks", manner: "" },
};

const PACES: Readonly<Record<Pace, string>> = { basic: "", thrusters: " on thrusters", burn: " with a Thruster Burn" };

const FATES: Readonly<Record<Exclude<Fate, "explode">, { readonly gist: string; readonly detail: string }>> = {
  disabled: { gist: "is out of action", detail: "it is Disabled" },
  critical: {
    gist: "is out, with a live reactor",
    detail: "it is Critically Disabled: one more damaging hit will detonate it",
  },
  meltdown: { gist: "is out, and in Meltdown", detail: "it will explode at the end of the next round" },
};

/** An explosion is the next event, which tells of itself. */
function tellFate(suit: string, fate: Fate): Line[] {
  if (fate === "explode") return [text(`💥 ${suit}'s torso is destroyed.`)];
  return [text(`💥 ${suit} ${FATES[fate].gist}.`), note(`Its torso is destroyed, and ${FATES[fate].detail}.`)];
}

function lossOf({ part, weapons }: Extract<DamageEvent, { type: "part lost" }>): string {
  const loss = listOf([part, ...weapons]);
  if (part === "head") return `${loss}: −1 Accuracy, and its cockpit is Revealed`;
  return part === "left leg" || part === "right leg" ? `${loss}, and ${MOVE.lostLeg}" of its move` : loss;
}

function narrateDamage(event: DamageEvent): Line[] {
  const suit = who(event.unit);
  switch (event.type) {
    case "torso damaged":
      return [text(`${suit}'s torso is damaged.`), note("One more hit will destroy it.")];
    case "knocked prone":
      return [text(`${suit} is knocked prone.`), note("It is helpless until it stands.")];
    case "detonated":
      return [text(`${suit}'s live reactor is breached.`)];
    case "part lost":
      return [text(`${suit} loses its ${lossOf(event)}.`)];
    case "weapon hit": {
      const condition = event.strength > 0 ? `down to Equipment Strength ${event.strength}` : "destroyed";
      return [text(`${suit}'s ${event.weapon} is ${condition}.`)];
    }
    case "cockpit hit": {
      const result = event.isFatal
        ? `💥 ${suit}'s pilot is killed.`
        : `${suit} loses its hatch, and its cockpit is Revealed.`;
      return [...oneDie("Cockpit", event.face), text(result)];
    }
    case "torso destroyed":
      return [...oneDie("Torso", event.face), ...tellFate(suit, event.fate)];
    case "exploded":
      return [heading(`${fullName(event.unit)} explodes${event.radius > 0 ? `, with a ${event.radius}" blast` : ""}`)];
    case "caught in blast":
      return [text(`${fullName(event.unit)} is caught in the blast.`)];
  }
}

function narrateMelee(event: MeleeEvent): Line[] {
  switch (event.type) {
    case "initiative": {
      const { rolls, first } = event;
      const unable = rolls.find(({ total }) => total > first.total);
      return [
        heading(`Melee: ${rolls.map(({ unit }) => fullName(unit)).join(" against ")}`),
        ...tellInitiative("Initiative", rolls, first.unit),
        ...(unable ? [note(`${unable.unit.tag} is unable to strike, so it can't be first.`)] : []),
      ];
    }
    case "parry": {
      const { roll, weapon, toBeat } = event;
      const isParried = roll.total > toBeat;
      return [
        ...tellInitiative(`Parry, to beat ${toBeat}`, [roll], isParried ? roll.unit : undefined),
        text(`${roll.unit.tag} ${isParried ? "parries" : "fails to parry"} with its ${weapon}.`),
      ];
    }
    case "deflected": {
      const retreat =
        event.to === undefined ? "stays put" : `falls back to ${formatSquare(event.to)}${PACES[event.pace]}`;
      return [text(`${event.unit.tag} deflects the strike and ${retreat}.`)];
    }
    case "deadlocked":
      return [
        text(`${event.unit.tag} and ${event.other.tag} are deadlocked.`),
        note("Neither can move, dodge or use its hands."),
      ];
    case "weapon cut":
      return [text(`${event.unit.tag}'s ${event.weapon} is cut apart in the deadlock.`)];
    case "lock tested": {
      const { own, other } = event;
      const isFree = own.total > other.total;
      return [
        ...tellInitiative("Initiative", [own, other], isFree ? own.unit : other.unit),
        text(`${own.unit.tag} ${isFree ? "breaks" : "fails to break"} the deadlock.`),
      ];
    }
    case "lock ended":
      return [text(`${event.unit.tag} and ${event.other.tag} are no longer deadlocked.`)];
  }
}

export function narrate(event: Event): Line[] {
  switch (event.type) {
    case "force chosen":
    case "deployed":
      return narrateSetUp(event);
    case "force shown":
      return narrateForce(event.seat, event.suits);
    case "rolled for first turn":
      return [
        rollOffDice({ winner: event.first, faces: event.faces }),
        text(`${sideName(event.first)} deploys and plays first.`),
      ];
    case "moved": {
      const way = `from ${formatSquare(event.from)} to ${formatSquare(event.to)}`;
      if (event.burnsFrom === undefined) return [text(`${fullName(event.unit)} moves ${way}.`)];
      return [
        text(`${fullName(event.unit)} makes a Thruster Burn ${way}.`),
        note(`It can burn again in round ${event.burnsFrom}.`),
      ];
    }
    case "knelt":
      return [text(`${fullName(event.unit)} kneels.`)];
    case "stood":
      return [text(`${fullName(event.unit)} stands up.`)];
    case "reloaded":
      return [text(`${fullName(event.unit)} reloads its ${event.weapon}.`)];
    case "charged": {
      const ending = `${event.isShort ? "falling short at" : "to"} ${formatSquare(event.to)}`;
      return [text(`${fullName(event.unit)} charges ${event.target.tag}, ${ending}.`)];
    }
    case "attack": {
      const { verb, manner } = STYLES[event.style];
      return [
        heading(`${fullName(event.unit)} ${verb} ${fullName(event.target)}`),
        text(`${manner}${event.weapon} at ${who(event.target)}'s ${event.aim}.`),
      ];
    }
    case "rolled":
      return tellRolls(event.rolls, event.isLast);
    case "turn ended":
      return [note(`${sideName(event.seat)} ends the turn.`)];
    case "initiative":
    case "parry":
    case "deflected":
    case "deadlocked":
    case "weapon cut":
    case "lock tested":
    case "lock ended":
      return narrateMelee(event);
    default:
      return narrateDamage(event);
  }
}
