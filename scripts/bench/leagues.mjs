import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { range } from "../../dist/engine/lists.js";
import { printTable, timed } from "./figures.mjs";
import { startRig } from "./rig.mjs";

const PLAYERS = 256;
const MATCHES = 50_000;
const ROUNDS = 8;
const OTHERS_A_SECOND = 20;

function sheetOf(random) {
  const name = (number) => `Player ${number % PLAYERS}`;
  const rows = range(1, MATCHES).map((match) => {
    const first = Math.floor(random() * PLAYERS);
    const played = new Date(Date.UTC(2020, 0, 1) + match * 3_600_000).toISOString();
    return `${played},${name(first)},${name(first + 1 + Math.floor(random() * (PLAYERS - 1)))}`;
  });
  return { name: "results.csv", bytes: Buffer.from(["Date,Winner,Loser", ...rows].join("\n")) };
}

function expectAnswer({ message }, words) {
  if (!message.content.includes(words)) throw new Error(`Expected “${words}”, and got: ${message.content}`);
  return message;
}

/** Times the work while others interact so many times a second. The stand-in fails any that misses its 3 seconds. */
async function amidTraffic(interact, perSecond, work) {
  const others = [];
  let isWorking = true;
  const traffic = (async () => {
    for (; isWorking; await sleep(1000 / perSecond)) others.push(timed(interact).catch(() => undefined));
  })();
  const outcome = await timed(work).finally(() => (isWorking = false));
  await traffic;
  const answered = (await Promise.all(others)).filter(Boolean);
  return { ...outcome, missed: others.length - answered.length, slowest: Math.max(...answered.map(({ ms }) => ms)) };
}

/** Each figure is a whole command, from its dispatch to its answer. */
async function* measureLeagues() {
  const { db, discord, channel, stop } = await startRig();
  const random = seedrandom("bench");
  const organiser = discord.addPerson("Organiser", { organiser: true });
  const run = (name, options, person = organiser) => discord.command(person, channel, name, options);
  const press = (message) => discord.press(organiser, message, message.components[0].components[0].custom_id);
  // It reads the database, so it waits for any transaction.
  const other = () => run("attack", { attacker: "3", target: "2" }, discord.addPerson("Passer-by"));
  const measure = async (work, command, words) => {
    const { result, ...figures } = await amidTraffic(other, OTHERS_A_SECOND, command);
    return { work, message: expectAnswer(result, words), ...figures };
  };
  try {
    await run("league new", { name: "Bench", "report-only": true });
    const players = range(0, PLAYERS - 1).map((number) => discord.addPerson(`Player ${number}`));
    for (const player of players) await run("ladder join", {}, player);

    const file = sheetOf(random);
    const preview = await measure(
      `Preview an import of ${MATCHES} matches`,
      () => run("league import", { file }),
      "to add",
    );
    yield preview;
    yield await measure("Save it, and rate them", () => press(preview.message), `added ${MATCHES}`);
    yield await measure(
      `Void the first, and re-rate ${MATCHES}`,
      () => run("league void", { match: "1", reason: "Bench" }),
      "void",
    );

    const start = () => run("league start", { format: "swiss", rounds: ROUNDS });
    const pairings = [await measure("", start, "Round 1")];
    for (const round of range(2, ROUNDS)) {
      for (const { id } of await db.leagueMatch.findMany({ where: { status: "preview" } }))
        await db.leagueMatch.update({
          where: { id },
          data: { status: "done", result: random() < 0.5 ? "first" : "second" },
        });
      await db.season.updateMany({ data: { round } });
      await db.member.updateMany({ where: { player: { discordId: players[0].id } }, data: { isActive: false } });
      // Coming back has the round paired afresh, inside the command.
      pairings.push(await measure("", () => run("ladder join", {}, players[0]), "paired in the next round"));
    }
    const worst = (figure) => Math.max(...pairings.map((pairing) => pairing[figure]));
    const work = `Pair ${PLAYERS} players: the slowest of ${ROUNDS} Swiss rounds`;
    yield { work, ms: worst("ms"), slowest: worst("slowest"), missed: worst("missed") };
  } finally {
    await stop();
  }
}

export async function benchLeagues() {
  const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
  const rows = [];
  for await (const { work, ms, slowest, missed } of measureLeagues())
    rows.push([work, seconds(ms), seconds(slowest), missed]);
  printTable(["Work", "Takes", "Slowest other interaction", "Others that missed 3 seconds"], rows);
}
