// What one person can do to keep the bot busy. `open` sets a scene up, and `work` is timed. It may return a remark.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_COMPUTER_GAMES } from "../../../dist/games/lobby/game-limits.js";
import { MOST_MATCHES, MOST_MEMBERS } from "../../../dist/league/limits.js";
import { ms, timed } from "../figures.mjs";
import { newScene, textOf } from "../scene.mjs";
import { act, readGame, shortestMove, startBattle } from "./games.mjs";
import { forcesText, paddedUpload, upload } from "./inputs.mjs";
import { finishAllButOne, joinLeague, NEARLY_MOST_MEMBERS, playerName, randomResults, sheetOf } from "./leagues.mjs";
import { LARGEST_ATTACKS } from "./reference.mjs";

const MELEE = LARGEST_ATTACKS["ms-era"].melee;
const REPEATS = 20;
const UNDOS = 150;
/** As many rows as fit the largest file. */
const TOO_MANY_ROWS = 245_000;
const PREVIEWED_ROUND = 3;
const POLL_MS = 50;

async function answerSaying(answering, pattern) {
  const text = textOf((await answering).message);
  if (!pattern.test(text)) throw new Error(`The answer does not match ${pattern}: ${text}`);
}

async function foundLeague(scene, members) {
  await scene.run(scene.organiser, "league new", { name: `League ${scene.channel.id}`, "report-only": true });
  scene.players = await joinLeague(scene, members);
}

async function finishRound(scene) {
  await answerSaying(scene.run(scene.organiser, "league result", scene.lastResult), /worked out again/);
  await scene.rig.ask("idle");
}

async function nearlyPairRound(scene) {
  const { organiser } = scene;
  await foundLeague(scene, NEARLY_MOST_MEMBERS);
  await scene.run(organiser, "league start", { format: "swiss" });
  for (const round of range(2, PREVIEWED_ROUND)) {
    await answerSaying(scene.run(organiser, "league open"), /is open/);
    scene.lastResult = await finishAllButOne(scene);
    if (round < PREVIEWED_ROUND) await finishRound(scene);
  }
}

/** Ends the player's turn, and waits until the computer has played its own. */
async function timeComputersTurn(scene) {
  await act(scene, "end");
  const { ms: took } = await timed(async () => {
    const isComputersTurn = () => scene.game.status === "live" && !scene.perspective.awaited.includes(scene.seat);
    while (isComputersTurn()) {
      await sleep(POLL_MS);
      await readGame(scene);
    }
  });
  return ms(took);
}

/** Ends the player's turn if it is theirs. Returns whether the game then waits for a computer. */
async function leaveToComputers(scene, player) {
  scene.people = [player];
  await readGame(scene);
  if (scene.perspective.awaited.includes(scene.seat)) await act(scene, "end");
  return !scene.perspective.awaited.includes(scene.seat);
}

export const STALLS = [
  {
    name: "`/force import` of blank lines and then a full list of forces",
    work: (scene) =>
      answerSaying(scene.run(scene.organiser, "force import", { file: paddedUpload(forcesText()) }), /Saved/),
  },
  {
    name: `\`/odds\` of the largest melee of two Aces, ${REPEATS} times`,
    async work(scene) {
      // Each has a different number of dice, so that none is answered from a cache.
      const odds = (fewer) => ({ ...MELEE, kind: "melee", target: String(MELEE.target - fewer) });
      const asking = range(0, REPEATS - 1).map((fewer) => scene.run(scene.organiser, "odds", odds(fewer)));
      await Promise.all(asking.map((each) => answerSaying(each, /%/)));
    },
  },
  {
    name: `**Roll again** on that melee, ${REPEATS} times`,
    open: (scene) => scene.run(scene.organiser, "melee", MELEE),
    async work(scene) {
      const presses = await Promise.all(range(1, REPEATS).map(() => scene.preparePress(scene.organiser, "again")));
      await Promise.all(presses.map((press) => answerSaying(press(), /Quick roll/)));
    },
  },
  {
    name: `The result that has Swiss round ${PREVIEWED_ROUND} of ${NEARLY_MOST_MEMBERS} players paired, and \`/ladder join\` by three people`,
    open: nearlyPairRound,
    async work(scene) {
      await finishRound(scene);
      for (const number of range(1, 3))
        await answerSaying(scene.run(scene.discord.addPerson(`Latecomer ${number}`), "ladder join"), /next round/);
    },
  },
  {
    name: `\`/league import\` of ${TOO_MANY_ROWS.toLocaleString("en")} rows, which is refused`,
    open: (scene) => foundLeague(scene, 2),
    async work(scene) {
      const rows = range(1, TOO_MANY_ROWS).map((row) => `2020-01-01,a${row % 20},b${row % 23}`);
      const file = upload("results.csv", ["Date,Winner,Loser", ...rows].join("\n"));
      const limit = new RegExp(MOST_MATCHES.toLocaleString("en").replace(",", ",?"));
      await answerSaying(scene.run(scene.organiser, "league import", { file }), limit);
    },
  },
  {
    name: `\`/league import\` of ${MOST_MATCHES.toLocaleString("en")} rows, **Import**, and \`/ladder profile\``,
    async open(scene) {
      await foundLeague(scene, 4);
      scene.file = sheetOf(randomResults(MOST_MEMBERS, MOST_MATCHES));
    },
    async work(scene) {
      const { organiser, file, players } = scene;
      await scene.run(organiser, "league import", { file, dates: "day first" });
      await answerSaying((await scene.preparePress(organiser, "league save"))(), /added/);
      const profile = await timed(() =>
        answerSaying(scene.run(players[0], "ladder profile"), new RegExp(playerName(1))),
      );
      return `The profile took ${ms(profile.ms)}.`;
    },
  },
  {
    name: `${MAX_COMPUTER_GAMES} games of \`computer:hard players:6 points:6\``,
    async open(scene) {
      scene.easyGame = newScene(scene.rig, { system: "ms-era", size: "usual" });
      await startBattle(scene.easyGame, { options: { computer: "easy" } });
      scene.turnAlone = await timeComputersTurn(scene.easyGame);
    },
    async work(scene) {
      const player = scene.discord.addPerson("Collector of games");
      const channels = range(1, MAX_COMPUTER_GAMES).map(() => scene.discord.addChannel("hard"));
      for (scene.channel of channels) {
        await answerSaying(scene.run(player, "game new", { computer: "hard", players: 6, points: 6 }), /[Ff]orce/);
        await scene.run(player, "force ready");
      }
      const thinking = [];
      for (scene.channel of channels) thinking.push(await leaveToComputers(scene, player));
      if (!thinking.includes(true)) throw new Error("No hard computer has anything to think about.");
      const turn = await timeComputersTurn(scene.easyGame);
      // The hard computers would otherwise go on thinking for minutes.
      for (scene.channel of channels) await scene.run(scene.organiser, "game cancel");
      return `Somebody else's easy turn took ${turn}, and ${scene.turnAlone} before.`;
    },
  },
  {
    name: `Move and undo ${UNDOS} times in a game of 60 units, and then \`/game log\``,
    async open(scene) {
      Object.assign(scene, { system: "mechastellar", size: "largest" });
      await startBattle(scene);
    },
    async work(scene) {
      const move = shortestMove(scene);
      for (const _ of range(1, UNDOS)) {
        await act(scene, "move", move);
        await act(scene, "undo");
      }
      await answerSaying(scene.run(scene.rival, "game log"), /game so far/);
    },
  },
];
