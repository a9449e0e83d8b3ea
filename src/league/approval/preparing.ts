import type { Person } from "../../games/people/players.js";
import { prepareImport } from "../import/applying.js";
import { prepareLink, prepareUndoLink } from "../import/name-links.js";
import { prepareUndoImport } from "../import/undoing.js";
import { prepareResultCorrection } from "../organising/result-corrections.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import type { OrganiserChange, PreparedChange } from "./changes.js";
import {
  prepareClosing,
  prepareDrop,
  prepareExtension,
  prepareSettings,
  prepareStart,
  prepareSwap,
} from "./season-changes.js";

/** Works out what a change would do, without applying it. Refuses a change that no longer makes sense. */
export function prepareChange(
  leagueTx: LeagueTransaction,
  change: OrganiserChange,
  organiser: Person,
): Promise<PreparedChange> {
  switch (change.kind) {
    case "result":
      return prepareResultCorrection(leagueTx, change);
    case "import":
      return prepareImport(leagueTx, change);
    case "undo import":
      return prepareUndoImport(leagueTx, change);
    case "link":
      return prepareLink(leagueTx, change);
    case "undo link":
      return prepareUndoLink(leagueTx, change);
    case "start":
      return prepareStart(leagueTx, change);
    case "drop":
      return prepareDrop(leagueTx, change, organiser);
    case "swap":
      return prepareSwap(leagueTx, change);
    case "extend":
      return prepareExtension(leagueTx, change, organiser);
    case "close":
      return prepareClosing(leagueTx, change, organiser);
    case "settings":
      return prepareSettings(leagueTx, change);
  }
}
