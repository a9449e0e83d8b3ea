// One league's whole life. It is one scenario because the largest takes long to fill.
import { autocomplete, command, control } from "./case.mjs";
import { CORRECTING, IMPORTING, READING, UNDOING_THE_IMPORT } from "./league-files.mjs";
import { CHALLENGING, REPORTING } from "./league-matches.mjs";
import { SEASONS } from "./league-seasons.mjs";
import { joinLeague, membersIn } from "./leagues.mjs";

const WITH_LEAGUE_OPTION = [
  ...["join", "leave", "challenge", "accept", "decline", "report", "confirm", "dispute"].map(
    (name) => `ladder ${name}`,
  ),
  ...["standings", "profile", "history", "stats"].map((name) => `ladder ${name}`),
  ...["settings", "start", "status", "swap", "open", "nudge", "extend", "drop", "close"].map(
    (name) => `league ${name}`,
  ),
  ...["result", "void", "audit", "export", "import", "link", "undo"].map((name) => `league ${name}`),
];

/** The first four `players` are also `ann`, `bo`, `cy` and `dee`. */
async function fillLeague(scene) {
  const { discord } = scene;
  const players = await joinLeague(scene, membersIn(scene));
  const [ann, bo, cy, dee] = players;
  const latecomer = discord.addPerson("Latecomer");
  const visitor = discord.addPerson("Visitor");
  const playingOrganiser = discord.addPerson("Playing organiser", { organiser: true });
  Object.assign(scene, {
    players: [...players, latecomer, playingOrganiser],
    ann,
    bo,
    cy,
    dee,
    latecomer,
    visitor,
    playingOrganiser,
  });
}

const FOUNDING = [
  autocomplete("league new", "system"),
  autocomplete("league new", "missions"),
  command("league new", { options: ({ size }) => ({ name: `The ${size} league` }) }),
  autocomplete("league settings", "system"),
  autocomplete("league settings", "missions"),
  ...WITH_LEAGUE_OPTION.map((name) => autocomplete(name, "league")),
  control("league join", { by: "latecomer", before: fillLeague, says: /have joined/ }),
];

const ERASING = [
  control("my data export", { by: "ann", before: showPrivacy, readsOnly: true }),
  control("my data erase?", { by: "ann" }),
  control("my data erase", { by: "ann", says: /is erased/ }),
];

async function showPrivacy(scene) {
  await scene.run(scene.ann, "help");
  await scene.press(scene.ann, "my data privacy");
}

export const LEAGUE = {
  name: "league",
  by: "organiser",
  cases: [
    ...FOUNDING,
    ...IMPORTING,
    ...READING,
    ...CORRECTING,
    ...CHALLENGING,
    ...REPORTING,
    ...SEASONS,
    UNDOING_THE_IMPORT,
    ...ERASING,
  ],
};
