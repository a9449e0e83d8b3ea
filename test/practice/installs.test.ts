import { once } from "node:events";
import { Client, Events, GatewayIntentBits, PermissionFlagsBits, Routes } from "discord.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { button, row, scene } from "./scene.js";
import { nextInteraction } from "./tiny-bot.js";

const command = (name, contexts, integration_types) => ({ name, description: name, contexts, integration_types });

/** Ann has installed the app for herself, and Bob has not. */
async function installed() {
  const stage = await scene();
  const { discord, bot, ann } = stage;
  const body = [command("ping", [0, 1, 2], [0, 1]), command("game", [0], [0])];
  await bot.rest.put(Routes.applicationCommands(discord.botId), { body });
  discord.installFor(ann);
  const pingIn = (channel, person = ann) => stage.ping(discord.command(person, channel, "ping"));
  return { ...stage, pingIn };
}

describe("a registration", () => {
  it.each([
    ["has not enabled", command("go", [0], [0, 1]), { userInstalls: false }],
    ["has not enabled", command("go", [0], [0]), { serverInstalls: false }],
    ["needs integration type 1", command("go", [0, 2], [0]), {}],
    ["distinct", command("go", [0, 0], [0]), {}],
    [">=1", command("go", [0], []), {}],
  ])("is refused, saying %s (%#)", async (reason, definition, app) => {
    const { discord, bot } = await scene({ onRequest: undefined });
    discord.configureApp(app);
    const sending = bot.rest.put(Routes.applicationCommands(discord.botId), { body: [definition] });
    await expect(sending).rejects.toThrow(reason);
  });

  it("for one server takes no contexts or types of install", async () => {
    const { discord, bot } = await scene();
    const route = Routes.applicationGuildCommands(discord.botId, discord.guildId);
    await expect(bot.rest.put(route, { body: [command("go", [0], [0])] })).rejects.toThrow("is not global");
  });
});

describe("a user install", () => {
  it("offers its commands to the installer alone, and only those that take it", async () => {
    const { discord, ann, bob, channel } = await installed();
    const offered = (place) => [ann, bob].map((person) => discord.commands(person, place).map(({ name }) => name));
    expect(offered(channel)).toEqual([
      ["ping", "game"],
      ["ping", "game"],
    ]);
    expect(offered(discord.addGroup([ann, bob]))).toEqual([["ping"], []]);
    expect(offered(discord.addOtherServer([ann, bob]))).toEqual([["ping"], []]);
    expect(discord.commands(bob, discord.directChannel(bob))).toMatchObject([{ name: "ping" }]);
    discord.leave(bob);
    expect(discord.commands(bob, discord.directChannel(bob))).toEqual([]);
    discord.configureApp({ userInstalls: false });
    expect(() => discord.installFor(bob)).toThrow("cannot be added");
  });

  it("says on whose authority each interaction comes, and gives a member only in a server", async () => {
    const { discord, ann, bob, channel, pingIn } = await installed();
    async function seen(place, person = ann) {
      const { interaction } = await pingIn(place, person);
      const { context, guildId, guild, member, authorizingIntegrationOwners: owners } = interaction;
      expect(interaction.user.id).toBe(person.id);
      expect(interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)).toBe(true);
      return [context, guildId !== null, guild !== null, member !== null, owners.toJSON()];
    }
    expect(await seen(channel)).toEqual([0, true, true, true, { 0: discord.guildId, 1: ann.id }]);
    expect(await seen(channel, bob)).toEqual([0, true, true, true, { 0: discord.guildId }]);
    expect(await seen(discord.addOtherServer([ann]))).toEqual([0, true, false, true, { 1: ann.id }]);
    expect(await seen(discord.directChannel(ann))).toEqual([1, false, false, false, { 0: "0", 1: ann.id }]);
    expect(await seen(discord.addGroup([ann, bob]))).toEqual([2, false, false, false, { 1: ann.id }]);
  });

  it("lets anybody there press a public button, until the installer removes the app", async () => {
    const { discord, ann, bob, pingIn, receive } = await installed();
    const { interaction, answer } = await pingIn(discord.addGroup([ann, bob]));
    await interaction.reply({ components: [row(button("go"))] });
    const { message } = await answer;
    const pressed = (await receive(discord.press(bob, message, "go"))).interaction;
    expect([pressed.user.id, pressed.authorizingIntegrationOwners.toJSON()]).toEqual([bob.id, { 1: ann.id }]);
    discord.installFor(ann, false);
    await expect(discord.press(bob, message, "go")).rejects.toThrow("cannot be reached");
  });

  it("alone gives five follow-ups, and no posts or threads", async () => {
    const { discord, bot, ann, channel, pingIn } = await installed();
    async function followUp(place, times) {
      const { interaction } = await pingIn(place);
      await interaction.reply("first");
      for (let sent = 0; sent < times; sent++) await interaction.followUp("more");
      return interaction;
    }
    await followUp(channel, 6);
    const other = discord.addOtherServer([ann]);
    await expect((await followUp(other, 5)).followUp("sixth")).rejects.toMatchObject({ code: 40094 });
    for (const route of [Routes.channelMessages(other.id), Routes.threads(other.id)]) {
      const body = route.endsWith("threads") ? { name: "Game" } : { content: "Hello" };
      await expect(bot.rest.post(route, { body })).rejects.toMatchObject({ code: 50001 });
    }
  });

  it.each(["UseExternalApps", "SendMessages"])("answers privately where its user lacks %s", async (permission) => {
    const { discord, ann, bob, pingIn } = await installed();
    const other = discord.addOtherServer([ann, bob], [permission]);
    await (await pingIn(other)).interaction.reply("at once");
    const { interaction } = await pingIn(other);
    await interaction.deferReply();
    await interaction.editReply("later");
    await interaction.followUp("more");
    expect([ann, bob].map((person) => discord.messages(other, person).length)).toEqual([3, 0]);
  });
});

it("sends direct messages' interactions to shard 0, whichever shard has the server", async () => {
  const { discord, bot, ann } = await scene({ guildId: String(101n << 22n) });
  await bot.destroy();
  async function shard(id) {
    const options = { intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl } };
    const client = new Client({ ...options, shardCount: 2, shards: [id] });
    onTestFinished(() => client.destroy());
    await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
    return client;
  }
  await shard(1);
  const direct = discord.directChannel(ann);
  await expect(discord.command(ann, direct, "ping")).rejects.toThrow("offline");
  const arriving = nextInteraction(await shard(0));
  const answer = discord.command(ann, direct, "ping");
  await (await arriving).reply("pong");
  expect((await answer).message.content).toBe("pong");
});
