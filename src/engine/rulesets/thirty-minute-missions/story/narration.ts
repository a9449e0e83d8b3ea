import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { fullName } from "../../../skirmish/pieces.js";
import { narrateForce, narrateSetUp, rollOffDice } from "../../../skirmish/set-up/narration.js";
import { heading, type Line, note, type ShownRoll, text } from "../../../text/lines.js";
import { count, dotted } from "../../../text/words.js";
import { rerollsIn, shown, shownFace, tellStrike } from "../attack/wording.js";
import { BRAWLER, HUSKS } from "../data/figures.js";
import type { Event, EventOf } from "../events.js";

function dice(...rolls: ShownRoll[]): Line {
  return { kind: "dice", rolls };
}

function tellTurn({ seat, ap, speeds }: EventOf<"turn began">): Line[] {
  return [
    heading(`${sideName(seat)} rolls ${ap} AP for the turn`),
    dice(shownFace("AP", ap), ...speeds.map(({ tag, face }) => shownFace(`${tag} SP`, face))),
    ...speeds
      .filter(({ stoodUp }) => stoodUp)
      .map(({ tag }) => note(`${tag} pays ${BRAWLER.standingCost} SP to stand.`)),
  ];
}

function tellBarge({ unit, target, roll, against, isFloored }: EventOf<"barged">): Line[] {
  const totals = `${roll.face} + ${BRAWLER.bonus} against ${against}`;
  return [
    heading(`${fullName(unit)} barges through ${fullName(target)}`),
    dice(shown(unit.tag, roll), shownFace(target.tag, against)),
    text(`${totals}: ${target.tag} ${isFloored ? "is floored" : "stays up"}.`),
    ...rerollsIn(roll),
  ];
}

function tellThrow({ unit, at, roll, isFumbled, left }: EventOf<"threw">): Line[] {
  const result = isFumbled ? "💥 It goes off in the hand!" : "A clean throw.";
  return [
    heading(`${fullName(unit)} throws a grenade at ${formatSquare(at)}`),
    dice(shown("Throw", roll)),
    text(result),
    note(`${count(left, "grenade")} left.`),
    ...rerollsIn(roll),
  ];
}

function tellSalvage({ unit, wreck, roll, husk }: EventOf<"salvaged">): Line[] {
  const result = husk
    ? `It rises as the husk ${husk.tag}, at ${formatSquare(husk.at)}.`
    : `It needed ${HUSKS.raisedOn}+, so the wreck stays down.`;
  return [
    heading(`${fullName(unit)} works on the wreck of ${fullName(wreck)}`),
    dice(shown("Salvage", roll)),
    text(result),
    ...rerollsIn(roll),
  ];
}

function tellInjury({ unit, part, debuff, left, full }: EventOf<"injured">): Line[] {
  const injury = debuff ? `has its ${part} broken` : `is injured in the ${part}`;
  return [
    text(`${unit.tag} ${injury}. ${left} of ${full} HP left.`),
    ...(debuff ? [note(`Until that is repaired: ${debuff}.`)] : []),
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
    case "rolled off":
      return [rollOffDice(event), text(`${sideName(event.winner)} wins the roll-off, and deploys and plays first.`)];
    case "turn began":
      return tellTurn(event);
    case "bought sp":
      return [
        text(`${fullName(event.unit)} gains ${event.face} SP for 1 AP.`),
        note(`It has ${event.sp} SP, and its side ${event.ap} AP.`),
      ];
    case "moved": {
      const way = `from ${formatSquare(event.from)} to ${formatSquare(event.to)}`;
      return [
        text(`${fullName(event.unit)} moves ${event.length} ${way} (${event.cost > 0 ? `${event.cost} SP` : "free"}).`),
      ];
    }
    case "held":
      return [note(`${fullName(event.unit)} can get no nearer, and holds.`)];
    case "barged":
      return tellBarge(event);
    case "attacked": {
      const deed = `${fullName(event.unit)} ${event.isMelee ? "strikes" : "shoots"} ${fullName(event.target)}`;
      return [heading(dotted(deed, `${event.weapon}, ${event.cost} SP`))];
    }
    case "struck":
      return tellStrike(event.struck);
    case "threw":
      return tellThrow(event);
    case "caught in blast":
      return [text(`${fullName(event.unit)} is in the blast.`)];
    case "injured":
      return tellInjury(event);
    case "wrecked":
    case "destroyed":
      return [text(`💥 ${fullName(event.unit)} is ${event.type}.`)];
    case "shut down":
      return [text(`${fullName(event.unit)} loses its link and shuts down.`)];
    case "repaired": {
      const part = event.wasBroken ? `broken ${event.part}` : event.part;
      return [text(`${fullName(event.unit)} repairs ${event.target.tag}'s ${part}.`)];
    }
    case "shield raised":
      return [text(`${fullName(event.unit)} stands in Phalanx Mode. Its shield has ${event.hp} HP.`)];
    case "shield hit":
      return [text(`${event.unit.tag}'s shield has ${event.hp} HP left.`)];
    case "shield dropped":
      return [text(`${event.unit.tag}'s shield drops.`)];
    case "roy roy placed":
      return [text(`${fullName(event.unit)} places its roy roy, ${event.tag}, at ${formatSquare(event.at)}.`)];
    case "salvaged":
      return tellSalvage(event);
  }
}
