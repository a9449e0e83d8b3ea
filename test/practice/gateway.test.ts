import assert from "node:assert";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { button, row, scene } from "./scene.js";
import { logIn, nextInteraction } from "./tiny-bot.js";

it("rejects a wrong token over HTTP", async () => {
  const { discord } = await scene();
  await expect(logIn({ ...discord, token: "wrong" })).rejects.toMatchObject({ code: "TokenInvalid" });
  expect(discord.refusals).toMatchObject([{ path: "/gateway/bot", status: 401 }]);
});

it.each([
  ["a wrong token", { token: "wrong", intents: 1 }, 4004],
  ["a privileged intent", { token: "right", intents: 2 }, 4014],
])("closes the gateway on %s", async (_, identity, code) => {
  const { discord } = await scene({ token: "right" });
  const socket = new WebSocket(`${discord.origin}/gateway`);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: identity }));
  expect((await once(socket, "close"))[0]).toBe(code);
});

it("replays what was missed when the bot resumes", async () => {
  const { discord, ping } = await scene();
  discord.dropConnection();
  const { interaction, answer } = await ping();
  await interaction.reply("back");
  expect((await answer).message?.content).toBe("back");
});

it("outlives the bot, whose next login gets presses on old messages", async () => {
  const { discord, bot, post, ann } = await scene();
  const message = await post({ components: [row(button("old"))] });
  await bot.destroy();
  await discord.until(() => !discord.isBotOnline());
  await expect(discord.press(ann, message, "old")).rejects.toThrow("offline");

  const restarted = await logIn(discord);
  onTestFinished(() => restarted.destroy());
  const answer = discord.press(ann, message, "old");
  const interaction = await nextInteraction(restarted);
  assert(interaction.isButton());
  await interaction.reply(interaction.customId);
  expect((await answer).message?.content).toBe("old");
});
