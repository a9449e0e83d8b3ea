// Challenges, reports, and an organiser's change that waits for approval.
import { autocomplete, command, control, inTurn, running } from "./case.mjs";

const challenge = (from, to) => running(from, "ladder challenge", (scene) => ({ opponent: scene[to] }));
const winOver = (opponent) => (scene) => ({ result: "win", opponent: scene[opponent], force: "Gundam; 2x Ball" });
const report = (from, to) => running(from, "ladder report", winOver(to));

function ownResult({ playingOrganiser, dee }) {
  return { result: "win", player: playingOrganiser, opponent: dee, another: true, reason: "Club night" };
}

const askForApproval = running("playingOrganiser", "league result", ownResult);

export const CHALLENGING = [
  autocomplete("ladder challenge", "mission", { by: "ann" }),
  command("ladder challenge", { by: "ann", options: ({ bo }) => ({ opponent: bo }) }),
  command("ladder decline", { by: "bo" }),
  control("league decline", { by: "bo", before: challenge("ann", "bo") }),
  control("league accept", { by: "bo", before: challenge("ann", "bo"), says: /is on/ }),
  command("ladder accept", { by: "dee", before: challenge("cy", "dee"), says: /is on/ }),
];

export const REPORTING = [
  autocomplete("ladder report", "mission", { by: "ann" }),
  command("ladder report", { by: "ann", options: winOver("bo"), says: /counts once/ }),
  ...["ladder confirm", "ladder dispute"].map((name) => autocomplete(name, "match", { by: "bo" })),
  command("ladder dispute", { by: "bo", says: /settle/ }),
  command("ladder confirm", { by: "bo", says: /confirmed/ }),
  control("league report", { by: "ann", label: /Another/, before: report("ann", "bo"), says: /counts once/ }),
  control("league confirm", { by: "bo", says: /confirmed/ }),
  control("league dispute", { by: "dee", before: report("cy", "dee"), says: /settle/ }),
  control("league reject", {
    by: "dee",
    before: inTurn(running("dee", "ladder confirm"), running("playingOrganiser", "ladder join"), askForApproval),
    says: /Turned down/,
  }),
  control("league approve", { by: "dee", before: askForApproval, says: /done/ }),
];
