import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { startBot } from "../../src/bot.js";
import { startStandIn } from "../../src/practice/stand-in/index.js";
import { ButtonStyle, ComponentType } from "../../src/practice/stand-in/protocol.js";
import { restore } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { scratchDatabase } from "../support/databases.js";
import { paintEachSpecOnce } from "../support/pictures.js";
import { buttonOn } from "../support/reading.js";
import { releases } from "./fixtures.js";

const [release] = releases();
const PANEL_KINDS = [
  "panel",
  "do",
  "sure",
  "undo",
  "recap",
  "hand",
  "text",
  "queue",
  "orders",
  "force",
  "edit",
  "ready",
];
/** The controls that belong to a game in the release's database. The others only show a shape. */
const CONTROLS = release.controls.filter((id) => PANEL_KINDS.includes(id.split("|")[0]) && !id.includes("|word"));

/** Each control's answer. Any other control is stale, or is pressed after the first attack has been made. */
const ANSWERS = {
  "do|e_5kQOmx|8|0|allout|BRE2|BRU1": "BRE2 shoots BRU1",
  "hand|e_5kQOmx": "Red (you) 3 mechas",
  "orders|uqeRz-OO|freeshot": "Standing orders",
  "panel|BOIv29q-": "Round 1 of 5",
  "panel|e_5kQOmx|BRU2": "Round 2 of 6",
  "queue|awaZY88A": "Your queue",
  "recap|e_5kQOmx": "Since your last turn",
  "text|BOIv29q-": "A B C D",
};

async function upgradedBot() {
  paintEachSpecOnce();
  const databaseUrl = await scratchDatabase();
  const store = await storeAt(databaseUrl);
  await restore(store, release.unpack());
  const time = Date.UTC(2030, 0, 1, 0, 2);
  const discord = await startStandIn({ now: () => time });
  const db = store.client();
  for (const { discordId: id, name } of await db.player.findMany()) discord.addPerson(name, { id });
  for (const { channelId: id } of [...(await db.game.findMany()), ...(await db.league.findMany())])
    discord.addChannel(id, { id });
  // The stand-in does not have the message that the standings would be edited into.
  await db.league.updateMany({ data: { standingsMessageId: null } });
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const { token, apiUrl } = discord;
  const bot = await startBot({ token, apiUrl, databaseUrl, log, now: () => new Date(time), deferAfterMs: 600_000 });
  onTestFinished(async () => {
    await bot.stop();
    await Promise.all([db.$disconnect(), discord.close()]);
  });
  await bot.settle();
  return { bot, discord, db, errors };
}

/** Makes a private message into a panel as 0.1.0 sent it: plain content, an embed, and one row. */
function makeOld(message, control) {
  const components = [{ type: ComponentType.Row, components: [control] }];
  return Object.assign(message, { isV2: false, content: "Old", embeds: [{ description: "Old" }], components });
}

describe("a control on a panel from version 0.1.0", () => {
  it.each(["button", "menu entry"])("works, or leads to a fresh panel, as a %s", async (kind) => {
    const { bot, discord, db, errors } = await upgradedBot();
    expect(CONTROLS).toEqual(expect.arrayContaining(Object.keys(ANSWERS)));
    for (const id of CONTROLS) {
      const game = await db.game.findUniqueOrThrow({
        where: { id: id.split("|")[1] },
        include: { seats: { include: { player: true }, orderBy: { index: "asc" } } },
      });
      const { player } = game.seats.find(({ step }) => String(step) === id.split("|")[2]) ?? game.seats[0];
      const person = discord.addPerson(player.name, { id: player.discordId });
      const channel = discord.channels(person).find((each) => each.id === game.channelId);
      await discord.command(person, channel, "roll", { dice: "no dice" });
      const message = discord.messages(channel, person).findLast(({ ephemeral }) => ephemeral);
      const button = { type: ComponentType.Button, style: ButtonStyle.Secondary, label: "Old", custom_id: id };
      const menu = { type: ComponentType.Select, custom_id: "menu|do", options: [{ label: "Old", value: id }] };
      const { message: answer } = await (kind === "button"
        ? discord.press(person, makeOld(message, button), id)
        : discord.select(person, makeOld(message, menu), "menu|do", [id]));
      await bot.settle();
      expect([answer.isV2, answer.text], id).toEqual([true, expect.stringContaining(ANSWERS[id] ?? "out of date")]);
      if (id in ANSWERS) continue;
      const fresh = await discord.press(person, answer, buttonOn(answer, "Panel").custom_id);
      expect(fresh.message.attachments, id).toHaveLength(1);
    }
    expect([errors, discord.refusals]).toEqual([[], []]);
  });
});
