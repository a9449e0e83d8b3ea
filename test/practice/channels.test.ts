import { ChannelType, MessageFlags, Routes } from "discord.js";
import { describe, expect, it } from "vitest";
import { scene } from "./scene.js";

const file = (name: string, size = 4) => ({ name, attachment: Buffer.alloc(size, 1), description: `Alt of ${name}` });

describe("pings", () => {
  it("pings those who are both mentioned and allowed", async () => {
    const { post, ann, bob } = await scene();
    const content = `<@${ann.id}> @everyone`;
    expect((await post({ content })).pinged).toEqual([ann.id, "everyone"]);
    expect((await post({ content, allowedMentions: { parse: [] } })).pinged).toEqual([]);
    expect((await post({ content, allowedMentions: { users: [ann.id, bob.id] } })).pinged).toEqual([ann.id]);
    expect((await post({ embeds: [{ description: content }] })).pinged).toEqual([]);
  });

  it("pings a role only if it is mentionable", async () => {
    const { discord, post } = await scene();
    const [open, shut] = [discord.addRole("Open", { mentionable: true }), discord.addRole("Shut")];
    expect((await post({ content: `<@&${open.id}> <@&${shut.id}>` })).pinged).toEqual([open.id]);
  });

  it("pings only users from an interaction, and nobody from an edit", async () => {
    const { discord, ping, channel, ann, bob } = await scene();
    const { interaction } = await ping();
    await interaction.reply(`<@${ann.id}> @everyone`);
    await interaction.editReply(`<@${bob.id}>`);
    expect(discord.messages(channel, bob)).toMatchObject([{ content: `<@${bob.id}>`, pinged: [ann.id] }]);
  });
});

describe("what the bot is not told", () => {
  it("includes a private thread that it is not in, and the name of a channel that it cannot view", async () => {
    const { discord, bot, botChannel, channel, ann } = await scene();
    const thread = discord.addThread(ann, channel, "Mine", { isPrivate: true });
    await expect(bot.channels.fetch(thread.id)).rejects.toMatchObject({ code: 50001 });
    discord.deny(channel, ["ViewChannel"]);
    await discord.caughtUp();
    expect(botChannel).toMatchObject({ name: "hidden", viewable: false });
  });

  it("includes an invalid option beside the one being typed", async () => {
    const { discord, receive, channel, ann } = await scene();
    const { interaction } = await receive(discord.autocomplete(ann, channel, "tea order", { cups: 9 }, "blend"));
    expect(interaction.isAutocomplete() && interaction.options.get("cups")).toBeNull();
  });
});

describe("files", () => {
  it("keeps bytes and alt text through a text edit, and replaces them with new files", async () => {
    const { discord, post, botChannel, channel, ann } = await scene();
    const { id } = await post({ files: [file("a.png")], embeds: [{ image: { url: "attachment://a.png" } }] });
    const attachments = () => discord.messages(channel, ann)[0]?.attachments;
    await botChannel.messages.edit(id, "text");
    expect(attachments()).toMatchObject([{ name: "a.png", alt: "Alt of a.png", bytes: Buffer.alloc(4, 1) }]);
    await botChannel.messages.edit(id, { files: [file("b.png")], embeds: [] });
    expect(attachments()).toMatchObject([{ name: "b.png" }]);
  });

  it("refuses a file over 10 MiB and a request over 25 MiB", async () => {
    const { post } = await scene();
    await expect(post({ files: [file("a.bin", 10 * 2 ** 20 + 1)] })).rejects.toMatchObject({ code: 40005 });
    const files = ["a", "b", "c"].map((name) => file(name, 9 * 2 ** 20));
    await expect(post({ files })).rejects.toMatchObject({ code: 40005 });
  });
});

describe("duplicates and failures", () => {
  it("drops a repeated nonce for a few minutes, if asked to", async () => {
    const { post, seenBy, clock } = await scene();
    await post({ content: "first", nonce: "n", enforceNonce: true });
    await post({ content: "repeat", nonce: "n", enforceNonce: true });
    clock.time += 10 * 60_000;
    await post({ content: "later", nonce: "n", enforceNonce: true });
    await post({ content: "unenforced", nonce: "n" });
    expect(seenBy()).toEqual(["first", "later", "unenforced"]);
  });

  it("fails a request before or after it takes effect, without counting a refusal", async () => {
    const { discord, post, seenBy } = await scene();
    discord.failNext({ method: "POST", path: /messages$/, status: 403, code: 50013 });
    await expect(post({ content: "lost" })).rejects.toMatchObject({ code: 50013 });
    discord.failNext({ path: /messages$/, status: 502, when: "after" });
    await post({ content: "retried" });
    expect(seenBy()).toEqual(["retried", "retried"]);
    expect(discord.refusals).toEqual([]);
  });
});

describe("permissions", () => {
  it.each([
    ["ViewChannel", 50001],
    ["SendMessages", 50013],
    ["AttachFiles", 50013],
    ["EmbedLinks", 50013],
  ] as const)("without %s a send fails with %i, though a reply works", async (permission, code) => {
    const { discord, channel, post, ping, bot, botChannel } = await scene();
    discord.deny(channel, [permission]);
    await expect(post({ files: [file("a.png")], embeds: [{ title: "A" }] })).rejects.toMatchObject({ code });
    const { interaction } = await ping();
    await interaction.reply("fine");
    expect(interaction.appPermissions.has(permission)).toBe(false);
    expect(botChannel.permissionsFor(bot.user)?.has(permission)).toBe(false);
    expect(discord.refusals).toMatchObject([{ method: "POST", code }]);
  });
});

describe("threads", () => {
  it("refuses edits and commands while archived, and reopens on a send unless locked", async () => {
    const { discord, botChannel, ann } = await scene();
    const botThread = await botChannel.threads.create({ name: "game" });
    const thread = await discord.until(() => discord.channels(ann).find(({ id }) => id === botThread.id));
    const sent = await botThread.send("hello");
    discord.archive(thread);
    await expect(sent.edit("changed")).rejects.toMatchObject({ code: 50083 });
    await expect(discord.command(ann, thread, "ping")).rejects.toThrow("archived");
    await botThread.send("awake");
    expect(thread.thread?.archived).toBe(false);
    discord.archive(thread, { locked: true });
    await expect(botThread.send("shut out")).rejects.toMatchObject({ code: 160005 });
  });

  it("makes a thread private unless told otherwise, for members and organisers", async () => {
    const { discord, bot, channel, ann, bob } = await scene();
    await bot.rest.post(Routes.threads(channel.id), { body: { name: "team" } });
    const organiser = discord.addPerson("Oz", { organiser: true });
    const thread = await discord.until(() => discord.channels(organiser)[1]);
    await bot.rest.put(Routes.threadMembers(thread.id, ann.id));
    expect((await bot.channels.fetch(thread.id))?.type).toBe(ChannelType.PrivateThread);
    expect(discord.channels(ann)).toEqual([channel, thread]);
    expect(discord.channels(bob)).toEqual([channel]);
  });

  it("gives a message one thread, which shares its id", async () => {
    const { post, bot, channel } = await scene();
    const { id } = await post({ content: "lobby" });
    const start = () => bot.rest.post(Routes.threads(channel.id, id), { body: { name: "game" } });
    expect(await start()).toMatchObject({ id, type: ChannelType.PublicThread });
    await expect(start()).rejects.toMatchObject({ code: 160004 });
  });
});

describe("forums", () => {
  it("takes messages in a post, and none in the forum itself", async () => {
    const { discord, bot, ann } = await scene();
    const forum = discord.addChannel("games", { forum: true });
    const post = discord.addThread(ann, forum, "Friday");
    const send = ({ id }) => bot.rest.post(Routes.channelMessages(id), { body: { content: "hello" } });
    await expect(send(forum)).rejects.toMatchObject({ code: 40058 });
    await expect(discord.command(ann, forum, "ping")).rejects.toThrow("only posts");
    await send(post);
    expect(discord.messages(post, ann)).toMatchObject([{ id: post.id, authorId: ann.id }, { content: "hello" }]);
    expect(bot.channels.cache.get(post.id).parent.type).toBe(ChannelType.GuildForum);
  });
});

describe("direct messages", () => {
  it("reach only their recipient, silently if asked, while they are open and a server is shared", async () => {
    const { discord, bot, channel, ann, bob } = await scene();
    await bot.users.send(ann.id, { content: "psst", flags: MessageFlags.SuppressNotifications });
    const [, inbox] = discord.channels(ann);
    expect(discord.messages(inbox, ann)).toMatchObject([{ content: "psst", silent: true }]);
    expect(discord.channels(discord.addPerson("Oz", { organiser: true }))).toEqual([channel]);
    discord.closeDirects(bob);
    await expect(bot.users.send(bob.id, "psst")).rejects.toMatchObject({ code: 50007 });
    discord.setStanding("removed");
    await expect(bot.users.send(ann.id, "psst")).rejects.toMatchObject({ code: 50278 });
  });
});

describe("moderation", () => {
  it("deletes a channel with its threads", async () => {
    const { discord, bot, botChannel, channel, ann } = await scene();
    const thread = await botChannel.threads.create({ name: "game" });
    discord.deleteChannel(channel);
    await expect(thread.send("hello")).rejects.toMatchObject({ code: 10003 });
    await discord.caughtUp();
    expect([discord.channels(ann), bot.channels.cache.size]).toEqual([[], 0]);
  });

  it("shuts a removed bot out until it is added again", async () => {
    const { discord, bot, botChannel, channel, ann, seenBy } = await scene();
    discord.setStanding("removed");
    await discord.caughtUp();
    expect(bot.guilds.cache.size).toBe(0);
    await expect(botChannel.send("hello")).rejects.toMatchObject({ code: 50001 });
    await expect(discord.command(ann, channel, "ping")).rejects.toThrow("has no command /ping here");
    discord.setStanding("member");
    await discord.caughtUp();
    await bot.channels.cache.get(channel.id).send("back");
    expect(seenBy()).toEqual(["back"]);
  });

  it("lets a person's message reopen a thread, unless it is locked", async () => {
    const { discord, channel, ann } = await scene();
    const thread = discord.addThread(ann, channel, "game");
    discord.archive(thread);
    discord.say(ann, thread, "hello");
    expect(thread.thread.archived).toBe(false);
    discord.archive(thread, { locked: true });
    expect(() => discord.say(ann, thread, "hello")).toThrow("locked");
  });
});
