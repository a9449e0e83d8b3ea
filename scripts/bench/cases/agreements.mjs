import { setTimeout as sleep } from "node:timers/promises";
import { sideName } from "../../../dist/engine/basics/seat.js";
import { ALLOWANCES, IDLE } from "../../../dist/games/clock/pace.js";
import { autocomplete, command, control, inTurn, isUsual, running } from "./case.mjs";
import { ACTS, IN_BATTLE, moveToNewChannel, tokensOf } from "./games.mjs";
import { bySize, longestText } from "./inputs.mjs";

/** Time can't be made to pass by playing, so this moves the stored clock's moments back. */
function waiting(ms) {
  return async ({ db, rig, game: { id, clock } }) => {
    const waits = clock.waits.map((wait) => ({ ...wait, runsFrom: wait.runsFrom - ms }));
    const aged = JSON.stringify({ ...clock, waits, activeAt: clock.activeAt - ms });
    await db.game.update({ where: { id }, data: { clock: aged, clockDueAt: new Date(0), version: { increment: 1 } } });
    await rig.ask("sweep");
  };
}

const runOutOfTime = waiting(ALLOWANCES.standard.free + ALLOWANCES.standard.cap);

const [POLLS, POLL_MS] = [100, 50];

async function loseChannel(scene) {
  scene.discord.deleteChannel(scene.channel);
  moveToNewChannel(scene);
  const isCutOff = async () => (await scene.db.game.findUnique({ where: { id: scene.game.id } })).obstacle !== null;
  for (let polls = 0; polls < POLLS && !(await isCutOff()); polls++) await sleep(POLL_MS);
}

const CHANGES_GAME = { until: ({ game }, atFirst) => game.version > atFirst.game.version, atMost: 1 };

export const AGREEMENTS = {
  ...IN_BATTLE,
  name: "agreements",
  cases: [
    command("game draw", CHANGES_GAME),
    command("game decline", { by: "rival", ...CHANGES_GAME }),
    control("ask", { label: /draw/, before: running("mover", "hand"), ...CHANGES_GAME }),
    control("decline", { by: "rival", ...CHANGES_GAME }),
    command("game pause", CHANGES_GAME),
    command("game accept", { by: "rival", ...CHANGES_GAME }),
    command("game resume", { by: "organiser", before: pauseIfRunning, ...CHANGES_GAME }),
    control("late", { by: "rival", label: /more time/, before: runOutOfTime, ...CHANGES_GAME }),
    command("game overdue", { by: "rival", before: runOutOfTime, options: { choice: "skip" }, ...ACTS }),
    control("keep", { before: waiting(IDLE.limit - IDLE.notice), ...CHANGES_GAME }),
    command("game substitute", { options: ({ newcomer }) => ({ player: newcomer }), ...CHANGES_GAME }),
    control("request", { by: "newcomer", before: running("newcomer", "game list") }),
    control("agree", { by: "newcomer", ...CHANGES_GAME }),
    autocomplete("game move-here", "game", { before: loseChannel }),
    command("game move-here"),
    control("move", { before: inTurn(loseChannel, running("mover", "play")) }),
    command("game concede", { says: /[Cc]oncede/ }),
    control("concede?", { before: running("mover", "hand") }),
    control("concede", CHANGES_GAME),
    // With more than two players, one concession does not end the game.
    control("rematch", { when: isUsual, says: /You are / }),
  ],
};

/** With more than two players, one acceptance has not paused it. */
async function pauseIfRunning(scene) {
  if (scene.game.clock.pausedUntil === undefined) await scene.run(scene.organiser, "game pause");
}

const reasonIn = bySize("A slip", longestText("referee unit", "reason"));
const withReason = (options) => async (scene) => ({ ...(await options(scene)), reason: reasonIn(scene) });
const ofUnit = (scene) => ({ unit: tokensOf(scene).own[0].tag });
const ofSide = ({ seat }) => ({ side: sideName(seat) });
const ofPosition = (scene) => ({ ...ofUnit(scene), what: "position" });

async function lastOffered(scene, name, option, options) {
  return { ...options, [option]: (await scene.autocomplete(scene.organiser, name, option, options)).at(-1) };
}

export const REFEREE = {
  ...IN_BATTLE,
  name: "referee",
  by: "organiser",
  cases: [
    autocomplete("referee unit", "unit"),
    autocomplete("referee unit", "what", { options: ofUnit }),
    autocomplete("referee unit", "to", { options: ofPosition }),
    command("referee unit", {
      options: withReason((scene) => lastOffered(scene, "referee unit", "to", ofPosition(scene))),
      ...ACTS,
    }),
    autocomplete("referee score", "what", { options: ofSide }),
    command("referee score", {
      options: withReason(async (scene) => ({
        ...(await lastOffered(scene, "referee score", "what", ofSide(scene))),
        to: 2,
      })),
      ...ACTS,
    }),
    autocomplete("referee special", "unit"),
    command("referee special", {
      options: withReason((scene) => ({ ...ofUnit(scene), action: reasonIn(scene) })),
      ...ACTS,
    }),
    autocomplete("referee remove", "unit"),
    command("referee remove", { options: withReason(ofUnit), ...ACTS }),
    autocomplete("referee rollback", "before"),
    command("referee rollback", {
      options: withReason((scene) => lastOffered(scene, "referee rollback", "before")),
      ...ACTS,
    }),
  ],
};
