import type { Battle, BattleTable } from "../battle.js";
import type { NoFields } from "../events.js";
import type { PendingAction } from "../rules.js";
import { turnEnded } from "../turns/by-side.js";
import { endIfWipedOut } from "../turns/endings.js";
import { type ActionDefinition, actionDefiner, type Offer } from "./definition.js";

/** The two ways in which a side's turn ends, in a game that uses `turnsBySide`. `endTurn` passes play on. */

type EndTurn<State> = (table: BattleTable<State>) => void;

/** The End turn action. `offer` can warn of what the player would give up, or refuse while something must still be done. */
export function endTurnAction<State, View>(
  endTurn: EndTurn<State>,
  offer: Partial<Pick<Offer<View, NoFields>, "summary" | "caution" | "fill">> = {},
): ActionDefinition<State, View, NoFields> {
  return actionDefiner<State, View>()("end turn", {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    ...offer,
    perform: (table) => endTurn(table),
    events: [turnEnded],
  });
}

/**
 * Returns an `aroundAction` that ends the game once a side is wiped out, and the turn once a roll has left the player
 * nothing else to do. An action that rolled no dice never ends the turn, so that it can still be undone for free.
 */
export function endingWhenSpent<State extends Battle>(
  endTurn: EndTurn<State>,
  endIfDecided: (table: BattleTable<State>) => void = endIfWipedOut,
): (pending: PendingAction<State>) => void {
  return ({ table, action, perform, hasChoiceLeft }) => {
    const hasRolled = perform();
    if (action.type === "end turn") return;
    endIfDecided(table);
    if (hasRolled && !table.state.ending && !hasChoiceLeft()) endTurn(table);
  };
}
