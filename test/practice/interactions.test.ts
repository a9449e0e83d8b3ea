import assert from "node:assert";
import { ComponentType, MessageFlags, Routes, TextInputStyle } from "discord.js";
import { describe, expect, it } from "vitest";
import { button, menu, row, scene } from "./scene.js";

const flags = MessageFlags.Ephemeral;
const MODAL = {
  custom_id: "form",
  title: "Name it",
  components: [
    {
      type: ComponentType.Label,
      label: "Name",
      component: { type: ComponentType.TextInput, custom_id: "name", style: TextInputStyle.Short, max_length: 5 },
    } as const,
  ],
};

describe("who sees an answer", () => {
  it("shows an ephemeral reply to the invoker alone, and a later follow-up to everyone", async () => {
    const { discord, ping, seenBy, ann, bob } = await scene();
    const { interaction, answer } = await ping();
    await interaction.reply({ content: "secret", flags, withResponse: true });
    await interaction.followUp("open");
    expect(await answer).toMatchObject({ deferred: false, message: { content: "secret", ephemeral: true } });
    expect(seenBy(ann)).toEqual(["secret", "open"]);
    expect(seenBy(bob)).toEqual(["open"]);
    expect(discord.refusals).toEqual([]);
  });

  it("publishes an ephemeral first follow-up to a public deferral", async () => {
    const { ping, seenBy, bob } = await scene();
    const { interaction, answer } = await ping();
    await interaction.deferReply();
    await interaction.followUp({ content: "first", flags });
    await interaction.followUp({ content: "second", flags });
    expect(await answer).toMatchObject({ deferred: true, message: { content: "first" } });
    expect(seenBy(bob)).toEqual(["first"]);
  });

  it("keeps an ephemeral deferral private, and pings nobody when it is filled in", async () => {
    const { ping, seenBy, ann, bob } = await scene();
    const { interaction, answer } = await ping();
    await interaction.deferReply({ flags });
    await interaction.editReply(`<@${ann.id}>`);
    expect((await answer).message).toMatchObject({ ephemeral: true, loading: false, pinged: [] });
    expect(seenBy(bob)).toEqual([]);
  });

  it("hides an ephemeral message from the channel routes", async () => {
    const { ping, botChannel } = await scene();
    const { interaction } = await ping();
    await interaction.reply({ content: "secret", flags });
    const { id } = await interaction.fetchReply();
    await expect(botChannel.messages.edit(id, "changed")).rejects.toMatchObject({ code: 10008 });
  });
});

describe("an interaction's deadlines", () => {
  it("voids an interaction after 3 seconds", async () => {
    const { ping, clock } = await scene();
    const { interaction, answer } = await ping();
    clock.time += 3001;
    await expect(interaction.reply("late")).rejects.toMatchObject({ code: 10062 });
    await expect(answer).rejects.toThrow("within 3 seconds");
  });

  it("honours a token for 15 minutes and no longer", async () => {
    const { ping, clock } = await scene();
    const { interaction } = await ping();
    clock.time += 3000;
    await interaction.reply("in time");
    clock.time += 15 * 60_000 - 3000;
    await interaction.editReply("still in time");
    clock.time += 1;
    await expect(interaction.editReply("late")).rejects.toMatchObject({ code: 50027 });
  });

  it("gives up on a silent bot", async () => {
    const { discord, ann, channel } = await scene({ patience: 1 });
    await expect(discord.command(ann, channel, "ping")).rejects.toThrow("did not answer");
  });
});

describe("callbacks", () => {
  it("takes one callback for an interaction that is delivered twice", async () => {
    const { discord, ping, seenBy } = await scene();
    const first = await ping();
    await first.interaction.reply("one");
    discord.redeliver();
    const second = await ping(first.answer);
    expect(second.interaction.id).toBe(first.interaction.id);
    await expect(second.interaction.reply("two")).rejects.toMatchObject({ code: 40060 });
    expect(seenBy()).toEqual(["one"]);
  });

  it.each([6, 7, 8])("refuses callback type %i for a command", async (type) => {
    const { ping, bot } = await scene({ onRequest: undefined });
    const { id, token } = (await ping()).interaction;
    const sent = bot.rest.post(Routes.interactionCallback(id, token), { body: { type } });
    await expect(sent).rejects.toThrow("cannot answer this interaction");
  });

  it("refuses a follow-up before the callback", async () => {
    const { interaction } = await (await scene()).ping();
    await expect(interaction.webhook.send("early")).rejects.toMatchObject({ code: 10015 });
  });

  it("updates the clicked message for everyone, and still takes a press on the earlier copy", async () => {
    const { discord, post, receive, seenBy, ann, bob } = await scene();
    const copy = await post({ content: "before", components: [row(button("go"))] });
    const first = await receive(discord.press(ann, copy, "go"));
    assert(first.interaction.isButton());
    await first.interaction.update({ content: "after", components: [] });
    expect(seenBy(bob)).toEqual(["after"]);

    const second = await receive(discord.press(ann, copy, "go"));
    assert(second.interaction.isButton());
    await second.interaction.deferUpdate();
    await second.interaction.editReply("again");
    expect(await second.answer).toMatchObject({ deferred: true, message: { id: copy.id, content: "again" } });
  });

  it("takes a modal from the person it was shown to, once, within its limits", async () => {
    const { discord, ping, receive, ann, bob } = await scene();
    const opening = await ping();
    await opening.interaction.showModal(MODAL);
    const { modal } = await opening.answer;
    assert(modal);
    await expect(discord.submitModal(bob, modal, { name: "Zed" })).rejects.toThrow("does not have that form");
    await expect(discord.submitModal(ann, modal, {})).rejects.toThrow("must be filled in");
    await expect(discord.submitModal(ann, modal, { name: "Zedekiah" })).rejects.toThrow("0 to 5 characters");

    const { interaction, answer } = await receive(discord.submitModal(ann, modal, { name: "Zed" }));
    assert(interaction.isModalSubmit());
    await interaction.reply(interaction.fields.getTextInputValue("name"));
    expect((await answer).message?.content).toBe("Zed");
    await expect(discord.submitModal(ann, modal, { name: "Zed" })).rejects.toThrow("does not have that form");
  });

  it.each([
    ["a long title", { ...MODAL, title: "x".repeat(46) }, "45 characters"],
    ["a repeated id", { ...MODAL, components: [...MODAL.components, ...MODAL.components] }, "distinct"],
  ])("refuses a modal with %s", async (_, modal, reason) => {
    const { interaction } = await (await scene({ onRequest: undefined })).ping();
    await expect(interaction.showModal(modal)).rejects.toThrow(reason);
  });

  it("passes on suggestions that fit the limits", async () => {
    const { discord, receive, ann, channel } = await scene({ onRequest: undefined });
    const typing = discord.autocomplete(ann, channel, "tea order", { blend: "as" }, "blend");
    const { interaction } = await receive(typing);
    assert(interaction.isAutocomplete());
    expect(interaction.options.getFocused()).toBe("as");
    const assam = { name: "Assam", value: "assam" };
    await expect(interaction.respond([{ ...assam, value: "x".repeat(101) }])).rejects.toThrow("100 characters");
    await expect(interaction.respond(Array(26).fill(assam))).rejects.toThrow("25");
    await interaction.respond([assam]);
    expect(await typing).toEqual([assam]);
  });
});

describe("what people can do", () => {
  it("delivers subcommands, people and files", async () => {
    const { discord, ping, ann, bob, channel } = await scene();
    const recipe = { name: "chai.txt", bytes: Buffer.from("Add ginger") };
    const { interaction } = await ping(discord.command(ann, channel, "tea order", { blend: "a", for: bob, recipe }));
    expect(interaction.options.getSubcommand()).toBe("order");
    expect(interaction.options.getUser("for")?.username).toBe("Bob");
    const file = await fetch(interaction.options.getAttachment("recipe", true).url);
    expect(await file.text()).toBe("Add ginger");
  });

  it.each([
    ["tea", {}, "no command /tea"],
    ["admin", {}, "no command /admin"],
    ["tea order", {}, "needs blend"],
    ["tea order", { blend: "a", milk: true }, "no option called milk"],
    ["tea order", { blend: "darjeeling" }, "at most 8"],
    ["tea order", { blend: "a", cups: 5 }, "at most 4"],
    ["tea order", { blend: "a", cups: 1.5 }, "whole number"],
    ["tea order", { blend: "a", cups: "2" }, "a number"],
    ["tea order", { blend: "a", size: "small" }, "one of: Large"],
  ])("will not send /%s with %j", async (name, values, reason) => {
    const { discord, ann, channel } = await scene();
    await expect(discord.command(ann, channel, name, values)).rejects.toThrow(reason);
  });

  it("lets an organiser run a command that needs Manage Server", async () => {
    const { discord, ping, channel } = await scene();
    const { interaction } = await ping(discord.command(discord.addPerson("Oz", { organiser: true }), channel, "admin"));
    expect(interaction.memberPermissions?.has("ManageGuild")).toBe(true);
  });

  it("allows only controls that are there, enabled and visible", async () => {
    const { discord, ping, ann, bob } = await scene();
    const { interaction, answer } = await ping();
    await interaction.reply({ flags, components: [row(button("on"), button("off", true)), row(menu("pick", ["a"]))] });
    const { message } = await answer;
    assert(message);
    await expect(discord.press(bob, message, "on")).rejects.toThrow("cannot see");
    await expect(discord.press(ann, message, "off")).rejects.toThrow("disabled");
    await expect(discord.press(ann, message, "pick")).rejects.toThrow("no button");
    await expect(discord.select(ann, message, "pick", ["b"])).rejects.toThrow("cannot be picked");
    await expect(discord.select(ann, message, "pick", [])).rejects.toThrow("at least 1");
  });
});
