import { type Reason, Refusal } from "../../../basics/refusal.js";
import { type Square, squareSchema } from "../../../board/square.js";
import { choose, type Field, isOpen } from "../../../forms/form.js";
import { squaresOf, unitsOf } from "../../../skirmish/units.js";
import { count } from "../../../text/words.js";
import { type Design, describeDesign, designSchema } from "../data/design.js";
import { limitsFor } from "../forces/builder.js";
import { whyNotField } from "../forces/force.js";
import { formatUnit, parseUnit } from "../forces/notation.js";
import { playCard } from "../hand.js";
import { openSquares, zoneOf } from "../missions/starts.js";
import { arrived } from "../movement/travel.js";
import type { SeatView } from "../state.js";
import { enlist } from "../unit.js";
import { defineAction, standingField } from "./acting.js";

function arrivalSquares(view: SeatView, design: Design): Square[] {
  return openSquares(view, { ...design, seat: view.own.seat }, squaresOf(view.units));
}

function backupUnitField(view: SeatView): Field<Design> {
  const { backupBelow } = view.turn;
  const { roster } = view.scenario;
  const whyNot = (unit: Design): Reason | undefined => {
    if (backupBelow === 0) return "Backup is played at the start of your turn, after you have lost a unit.";
    if (unit.cost >= backupBelow)
      return () => `Backup must cost less than the unit you lost, which was ${count(backupBelow, "point")}.`;
    const hasRoom = arrivalSquares(view, unit).length > 0;
    return whyNotField(unit, limitsFor(view)) ?? (hasRoom ? undefined : "There is no room where your force started.");
  };
  return {
    kind: "choice",
    prompt: "Which unit joins?",
    none: "Backup is played first thing in your turn after a loss, and brings a cheaper unit than the one lost.",
    candidates: roster,
    whyNot,
    value: (design) => formatUnit({ design, isCommand: false }, roster),
    describe: (design) => ({ ...describeDesign(design), merit: design.cost }),
    read(text) {
      const { design } = parseUnit(text, roster);
      const refusal = whyNot(design);
      if (refusal) throw new Refusal(refusal);
      return design;
    },
  };
}

/** ME-CARD-10, ME-EQ-16. */
export const backup = defineAction("backup", {
  id: "backup",
  label: "Backup",
  verb: "use",
  summary: "Hand card: a cheaper unit than the one you lost joins now",
  isListed: ({ own }) => own.hand.includes("Backup"),
  urgent: true,
  isVital: (view) => unitsOf(view, view.own.seat).length === 0,
  fields: { design: designSchema, at: squareSchema },
  *fill(view) {
    const design = yield* choose(backupUnitField(view));
    const { rule } = zoneOf(view, { ...design, seat: view.own.seat });
    const elsewhere = `Backup can't arrive there: that square is taken, or is not ${rule}.`;
    const squares = standingField(
      view,
      design,
      `Where does ${design.name} arrive?`,
      arrivalSquares(view, design),
      elsewhere,
    );
    return { design, at: yield* choose(squares) };
  },
  perform(table, { design, at }, seat) {
    playCard(table, seat, "Backup");
    const unit = enlist(table.state, design, seat, at);
    table.state.units.push(unit);
    table.announce(arrived({ unit, at }));
  },
});

export function canCallBackup(view: SeatView): boolean {
  return view.turn.backupBelow > 0 && backup.isListed(view) && isOpen(backup.form(view));
}
