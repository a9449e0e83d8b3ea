// Importing a spreadsheet, and all that can be done with the record afterwards.
import { autocomplete, command, control, isLargest, pressing, READS, running } from "./case.mjs";
import { FIRST_ROW, FORMER_PLAYER, importedIn, membersIn, resultsSheet, sheetOf } from "./leagues.mjs";

const withSheet = (scene) => ({ file: resultsSheet(membersIn(scene), importedIn(scene)) });
const OF_IMPORTED_NAME = { "imported-name": FORMER_PLAYER };
const RERATED = { says: /worked out again/ };

export const IMPORTING = [
  command("league import", { options: withSheet, says: /How did it end/ }),
  control("league columns"),
  control("league top row", { label: /is a match/ }),
  control("league no column", { before: pressing("organiser", "league top row") }),
  control("league column"),
  control("league read", { says: /How did it end/ }),
  control("league means", { says: /which day/ }),
  control("league dates", { says: /who is/ }),
  control("league player"),
  control("league records"),
  control("league save", { before: pressing("organiser", "league read"), says: /added/ }),
];

export const READING = [
  command("ladder list", { by: "ann", ...READS }),
  command("ladder standings", { by: "ann", ...READS }),
  control("league standings", { by: "ann", ...READS }),
  control("league find", { by: "ann", when: isLargest, ...READS }),
  ...["ladder profile", "ladder history"].map((name) => autocomplete(name, "imported-name", { by: "ann" })),
  command("ladder profile", { by: "ann", ...READS }),
  control("league history", { by: "ann", before: running("ann", "ladder profile") }),
  control("league profile", { by: "ann" }),
  command("ladder history", { by: "ann", ...READS }),
  command("ladder history", { by: "ann", note: "everybody's", options: { everybody: true }, ...READS }),
  command("ladder stats", { by: "ann", ...READS }),
  command("league export", { note: "standings", options: { what: "standings" }, ...READS }),
  command("league export", { note: "matches", options: { what: "matches" }, ...READS }),
];

const withReason = (options) => async (scene) => ({ ...(await options(scene)), reason: "A slip" });

function undoing(what) {
  return withReason(async (scene) => ({
    what: (await scene.autocomplete(scene.organiser, "league undo", "what", { what }))[0],
  }));
}

const reimportFirst = running("organiser", "league import", { file: sheetOf([FIRST_ROW]), dates: "day first" });

export const CORRECTING = [
  autocomplete("league link", "imported-name"),
  command("league link", { options: ({ bo }) => ({ ...OF_IMPORTED_NAME, player: bo }) }),
  control("league link", RERATED),
  autocomplete("league undo", "what"),
  command("league undo", { note: "a link", options: undoing("Link"), ...RERATED }),
  autocomplete("league result", "match"),
  autocomplete("league result", "name", { options: { match: "1" } }),
  command("league result", {
    note: "amending the first",
    options: withReason(({ ann }) => ({ match: "1", player: ann, result: "draw" })),
    ...RERATED,
  }),
  autocomplete("league void", "match"),
  command("league void", { options: withReason(() => ({ match: "1" })), ...RERATED }),
  control("league add anyway", { before: reimportFirst }),
  control("league cancel"),
];

export const UNDOING_THE_IMPORT = command("league undo", {
  note: "the import",
  options: undoing("Import"),
  ...RERATED,
});
