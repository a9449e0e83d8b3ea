import { sideName } from "../../../basics/seat.js";
import { formatFacing } from "../../../board/facing.js";
import { formatInches } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { RollOff } from "../../../core/table.js";
import { fullName } from "../../../skirmish/pieces.js";
import { narrateForce, narrateSetUp } from "../../../skirmish/set-up/narration.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count, dotted, listOf } from "../../../text/words.js";
import type { Declaration } from "../actions.js";
import { attackHeading, tellClash, tellSave, tellShot } from "../attack/wording.js";
import type { Event } from "../events.js";
import { opponentOf } from "../view.js";

function tellRollOff({ faces }: RollOff): string {
  return dotted(...faces.map((face, seat) => `${sideName(seat)} rolled ${face}`));
}

function tellDeclaration(what: Declaration, momentum: number): string {
  const deeds: Record<Declaration, string> = {
    Focus: "focuses on its next attack",
    "Full Throttle": "goes to Full Throttle",
    "Flight Mode": "takes to the air",
    "Gunner's Gambit": "takes the Gunner's Gambit: +1 Shot, −1 Evade",
    Aim: `aims: +${momentum} Shooting`,
    "Decisive Strike": `readies a Decisive Strike: +${count(momentum, "Hit")}`,
    "All-Out Attack": "opens an All-Out Attack, and may fire every weapon",
    "Tear Through the Ranks": "tears through the ranks, and may attack again",
  };
  return momentum > 0 ? `${deeds[what]}, for ${momentum} Momentum` : deeds[what];
}

export function narrate(event: Event): Line[] {
  switch (event.type) {
    case "force chosen":
    case "deployed":
      return narrateSetUp(event);
    case "force shown":
      return narrateForce(
        event.seat,
        event.units.map((unit) => dotted(fullName(unit), unit.summary)),
        `${event.momentum} Momentum`,
      );
    case "rolled to deploy":
      return [note(dotted(`${sideName(opponentOf(event.roll.winner))} deploys first`, tellRollOff(event.roll)))];
    case "round began":
      return [
        heading(dotted(`Round ${event.round}`, `${sideName(event.roll.winner)} wins the initiative`)),
        note(dotted(tellRollOff(event.roll), event.round > 1 && "each side gains 1 Momentum")),
      ];
    case "challenged":
      return [
        text(`${fullName(event.unit)} challenges ${fullName(event.target)}.`),
        note("This round they must attack each other when able."),
      ];
    case "moved":
      return [
        text(
          `${fullName(event.unit)} moves ${formatSquare(event.from)} → ${formatSquare(event.to)} (${formatInches(event.inches)}).`,
        ),
      ];
    case "declared":
      return [text(`${fullName(event.unit)} ${tellDeclaration(event.what, event.momentum)}.`)];
    case "attack declared":
      return [attackHeading(event.style, event.unit, event.target, event.weapon)];
    case "shot rolled":
      return tellShot(event.roll);
    case "clash rolled":
      return tellClash(event.roll);
    case "negated":
      return [
        text(`${sideName(event.seat)} negates ${count(event.hits, "Hit")}, and has ${event.momentum} Momentum left.`),
      ];
    case "damaged":
      return [text(`${event.unit.tag} takes ${event.damage} damage: ${event.hpLeft} of ${event.hp} HP left.`)];
    case "save rolled":
      return tellSave(event.roll);
    case "destroyed":
      return [text(`💥 ${fullName(event.unit)} is destroyed: ${event.frame} VP to ${sideName(event.scorer)}.`)];
    case "momentum gained":
      return [
        note(`${sideName(event.seat)} gains ${event.amount} Momentum for ${event.reason}, and has ${event.momentum}.`),
      ];
    case "broke away":
      return [text(`${fullName(event.unit)} breaks away to ${formatSquare(event.to)}.`)];
    case "turn ended":
      return [note(`${event.unit.tag} ends its turn facing ${formatFacing(event.facing)}.`)];
    case "return fire":
      return [text(`Return Fire: ${listOf(event.units, "or")} acts next.`)];
  }
}
