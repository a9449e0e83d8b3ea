// Seasons: a Swiss one whose games are in Discord, one whose results are reported, and a round robin.
import { command, control, inTurn, isLargest, isUsual, pressing, READS, running } from "./case.mjs";
import { finishAllButOne } from "./leagues.mjs";

const showStatus = running("organiser", "league status");

async function firstRoundButOne(scene) {
  scene.lastResult = await finishAllButOne(scene);
}

async function isPaired({ db, channel }) {
  return (await db.leagueMatch.count({ where: { status: "preview", league: { channelId: channel.id } } })) > 0;
}

export const SEASONS = [
  command("league start", { note: "Swiss", options: { format: "swiss" }, says: /Round 1/ }),
  command("league status", { note: "in preview", ...READS }),
  command("ladder join", { by: "visitor", note: "in preview", says: /paired in the next round/ }),
  command("ladder leave", { by: "visitor", note: "in preview", says: /have left/ }),
  command("league swap", { options: ({ ann, bo }) => ({ player: ann, other: bo }), says: /Swapped/ }),
  command("league open", { note: "with a game for each pair", says: /is open/ }),
  command("league status", READS),
  control("league status", { when: isLargest }),
  command("league nudge"),
  control("league nudge"),
  command("league extend", { options: { days: 1 }, says: /deadline is now/ }),
  control("league extend", { says: /deadline is now/ }),
  command("league drop", { options: ({ cy }) => ({ player: cy }), says: /dropped/ }),
  control("league leave", { by: "dee", before: running("dee", "ladder leave"), says: /have left/ }),
  control("league drop?", { before: showStatus }),
  control("league drop", { says: /dropped/ }),
  command("league close"),
  control("league close", { label: /carry/, says: /is closed/ }),

  command("league settings", { options: { "report-only": true } }),
  control("league open", { before: running("organiser", "league start", { format: "swiss" }), says: /is open/ }),
  command("league result", {
    note: "the round's last, which pairs the next",
    when: isUsual,
    before: firstRoundButOne,
    options: ({ lastResult }) => lastResult,
    until: isPaired,
    atMost: 1,
  }),
  command("ladder standings", { by: "ann", note: "of a season", ...READS }),
  command("league audit", READS),
  control("league audit"),

  command("league start", {
    note: "round robin",
    before: inTurn(running("organiser", "league close"), pressing("organiser", "league close", /reset/)),
    options: { format: "round robin" },
    says: /Round 1/,
  }),
];
