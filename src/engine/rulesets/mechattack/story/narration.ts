import { sideName } from "../../../basics/seat.js";
import { formatFacing } from "../../../board/facing.js";
import { formatInches } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { RollOff } from "../../../core/table.js";
import { fullName } from "../../../skirmish/pieces.js";
import { narrateForce, narrateSetUp } from "../../../skirmish/set-up/narration.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count, dotted, listOf } from "../../../text/words.js";
import { DICE_PER_PACK } from "../attack/pools.js";
import { attackHeading, tellClash, tellResolution } from "../attack/wording.js";
import { isRepairing } from "../combat/repairs.js";
import type { Event, EventOf } from "../events.js";
import type { Knockout } from "../state.js";

export const KNOCKOUT_TEXT: Readonly<Record<Knockout, string>> = {
  "Systems KO": "can't move or fire until repaired",
  "Transmission KO": "can't move or turn until repaired",
};

const FATES = { wrecked: "is wrecked", exploded: "explodes", "wiped out": "is wiped out" } as const;

function tellRollOff({ faces }: RollOff): string {
  return faces.toSorted((a, b) => b - a).join(" to ");
}

function tellMove({ unit, to, inches, actions, facing }: EventOf<"moved">): string {
  const faces = facing ? formatFacing(facing) : "";
  if (inches === 0) return `${fullName(unit)} turns to face ${faces}.`;
  const verb = facing ? "moves" : "jumps";
  const twice = actions > 1 ? " twice," : "";
  const ending = facing ? `, facing ${faces}` : "";
  return `${fullName(unit)} ${verb}${twice} ${formatInches(inches)} to ${formatSquare(to)}${ending}.`;
}

function tellLaunch({ unit, target, kind, dice }: EventOf<"launched">): Line[] {
  const missiles = kind === "swarm" ? count(dice / DICE_PER_PACK, "swarm pack") : "guided missiles";
  return [
    text(`${fullName(unit)} launches ${missiles} at ${fullName(target)}.`),
    note(`They land when the round ends, with ${dice} dice.`),
  ];
}

function tellRepair({ unit, crew, isAutomatic, faces, cleared }: EventOf<"repair rolled">): Line[] {
  const dice = faces.map((face) => ({ face, deciding: isRepairing(face, crew) }));
  return [
    heading(isAutomatic ? `${fullName(unit)}'s AutoRepair runs` : `${fullName(unit)} tries a repair`),
    { kind: "dice", rolls: [{ label: "Repair", dice }] },
    text(cleared.length > 0 ? `${listOf(cleared)} cleared.` : "Nothing is repaired."),
  ];
}

export function narrate(event: Event): Line[] {
  switch (event.type) {
    case "force chosen":
    case "deployed":
      return narrateSetUp(event);
    case "force shown":
      return narrateForce(
        event.seat,
        event.units.map((unit) => dotted(fullName(unit), unit.profile)),
      );
    case "rolled to deploy":
      return [note(`${sideName(event.winner)} wins the roll-off, ${tellRollOff(event)}, and deploys first.`)];
    case "round began":
      return [
        heading(`Round ${event.round}`),
        text(`${sideName(event.winner)} wins the initiative, ${tellRollOff(event)}.`),
      ];
    case "moved":
      return [text(tellMove(event))];
    case "held":
      return [text(`${fullName(event.unit)} holds.`)];
    case "launched":
      return tellLaunch(event);
    case "swarms readied":
      return [text(`${fullName(event.unit)} readies its swarms against missiles.`)];
    case "end phase":
      return [heading("End Phase")];
    case "attacked":
      return [
        heading(attackHeading(event.attack.kind, event.attacker, event.target)),
        // The next event says what the Effect did to the unit.
        ...tellResolution(event.resolution, note),
      ];
    case "assaulted": {
      const verb = event.attackers.length > 1 ? "assault" : "assaults";
      return [
        heading(`${listOf(event.attackers.map(fullName))} ${verb} ${fullName(event.target)}`),
        ...tellClash(event.clash),
      ];
    }
    case "knocked out":
      return [
        text(`${fullName(event.unit)} suffers a ${event.knockout}.`),
        note(`It ${KNOCKOUT_TEXT[event.knockout]}.`),
      ];
    case "weapon lost":
      return [text(`${fullName(event.unit)} loses its ${event.weapon}.`)];
    case "out of play":
      return [
        text(`💥 ${fullName(event.unit)} ${FATES[event.fate]}.`),
        ...(event.strikesLost > 0
          ? [note(`That cancels ${count(event.strikesLost, "missile strike")} aimed at it.`)]
          : []),
      ];
    case "repair rolled":
      return tellRepair(event);
  }
}
