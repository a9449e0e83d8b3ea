import type { Seat } from "../../../basics/seat.js";
import { sideOf } from "../../../skirmish/battle.js";
import { askAbout } from "../../../skirmish/questions.js";
import { fullName } from "../../../text/piece-names.js";
import { blipName, removeBlip } from "../blips.js";
import { BOOBYTRAP } from "../data/orders.js";
import { cardHeldBack, opponentsWithCards, PASS, playCard } from "../hand.js";
import type { Blip, GameTable, Unit } from "../state.js";
import { sufferBlipAttack } from "./attacks.js";

/** ME-CARD-8, ME-EQ-13. Returns whether the trap was sprung, in which case the blip is gone. */
export function offerBoobytrap(table: GameTable, collector: Unit, blip: Blip): boolean {
  for (const seat of opponentsWithCards(table.state, collector.seat)) {
    const isHeld = sideOf(table.state, seat).hand.includes("Boobytrap");
    if (askForBoobytrap(table, seat, collector, blip, isHeld)) {
      playCard(table, seat, "Boobytrap");
      removeBlip(table.state, blip.number);
      sufferBlipAttack(table, "boobytrap", collector, { seat });
      return true;
    }
    if (isHeld) table.tell(seat, cardHeldBack({ card: "Boobytrap", enemy: collector, blip: blip.number }));
  }
  return false;
}

function askForBoobytrap(table: GameTable, seat: Seat, collector: Unit, blip: Blip, isHeld: boolean): boolean {
  const spring = {
    value: "spring",
    label: "Spring the Boobytrap",
    note: "it gets a 2-dice attack, and nothing else",
    answer: true,
  };
  const pass = { ...PASS, answer: false };
  const decision = isHeld
    ? "Spring your Boobytrap? That uses the card up."
    : "You hold no Boobytrap, but your opponent can't tell.";
  const chooser = { seat, tag: collector.tag };
  return askAbout(table, chooser, {
    topic: BOOBYTRAP,
    prompt: `${fullName(collector)} reaches for the ${blip.kind} at ${blipName(blip)}. ${decision}`,
    choices: isHeld ? [spring, pass] : [pass],
    explained: PASS.value,
    byOrder(setting) {
      const isTriggered =
        setting === "always" ||
        (setting === "pickup" && blip.kind !== "Resources") ||
        (setting === "intel" && blip.kind === "Intel");
      return isHeld && isTriggered;
    },
  });
}
