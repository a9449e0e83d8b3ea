import { Routes } from "discord.js";
import { describe, expect, it } from "vitest";
import { hasOpenApiFile } from "../support/openapi.js";
import { button, menu, row, scene } from "./scene.js";

const long = (length: number) => "x".repeat(length);
const many = <Item>(count: number, make: (name: string) => Item) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));

describe("messages", () => {
  it.each<[string, object]>([
    ["2000 characters", { content: long(2001) }],
    ["2000 characters", { content: "🐉".repeat(1001) }],
    ["empty message", { content: " " }],
    ["Unrecognized key", { content: "a", embed: {} }],
    ["not allowed here", { content: "a", flags: 64 }],
    ["cannot be used with the V2 flag", { flags: 32768, content: "a" }],
    ["only action rows", { components: [{ type: 10, content: "a" }] }],
    ["total 6000", { embeds: [{ description: long(4000) }, { description: long(2001) }] }],
    ["names no file", { embeds: [{ image: { url: "attachment://a.png" } }] }],
    ["png, jpg", { embeds: [{ image: { url: "attachment://a.svg" } }] }],
    ["cannot also list", { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
    ["ids must be distinct", { content: "a", allowed_mentions: { users: ["1", "1"] } }],
    ["surrogate", { content: "🐉".slice(0, 1) }],
    ["25 characters", { content: "a", nonce: long(26) }],
    ["5 rows", { components: many(6, (id) => row(button(id))) }],
    ["<=5", { components: [row(...many(6, button))] }],
    ["100 characters", { components: [row(button(long(101)))] }],
    ["custom_id must be distinct", { components: [row(button("a")), row(button("a"))] }],
    ["any other a custom_id", { components: [row({ type: 2, style: 1, label: "a" })] }],
    ["row to itself", { components: [row<object>(button("a"), menu("b", ["c"]))] }],
    ["values must be distinct", { components: [row(menu("a", ["b", "b"]))] }],
    ["<=25", { components: [row(menu("a", many(26, String)))] }],
    ["exceeds the number", { components: [row({ ...menu("a", ["b"]), max_values: 2 })] }],
  ])("refuses a body, saying %s (%#)", async (reason, body) => {
    const { discord, bot, channel, seenBy } = await scene({ onRequest: undefined });
    await expect(bot.rest.post(Routes.channelMessages(channel.id), { body })).rejects.toThrow(reason);
    expect(discord.refusals).toMatchObject([{ status: 400, body }]);
    expect(seenBy()).toEqual([]);
  });

  it("takes a message at every limit", async () => {
    const { post } = await scene();
    const embeds = [{ description: long(4096) }, { description: long(1904) }];
    const components = many(5, (prefix) => row(...many(5, (id) => button((prefix + id).padEnd(100, "x")))));
    expect(await post({ content: long(2000), embeds, components })).toMatchObject({ embeds, components });
  });

  it.runIf(hasOpenApiFile)("is also held to Discord's OpenAPI file", async () => {
    const { interaction } = await (await scene()).ping();
    await expect(interaction.reply(long(2001))).rejects.toThrow("OpenAPI: /data/content must NOT have more than 2000");
  });
});

describe("commands", () => {
  const command = (name: string, ...options: object[]) => ({ name, description: "d", options });
  const option = (name: string, more = {}) => ({ type: 3, name, description: "d", ...more });
  const choices = many(25, (name) => ({ name: name.padEnd(100, "x"), value: long(100) }));

  it.each<[string, object[]]>([
    ["lower case", [command("Go")]],
    ["1 to 32", [command("go on")]],
    ["description", [{ name: "go" }]],
    ["names must be distinct", [command("go"), command("go")]],
    ["names must be distinct", [command("go", option("a"), option("a"))]],
    ["before optional", [command("go", option("a"), option("b", { required: true }))]],
    ["with autocomplete", [command("go", option("a", { choices, autocomplete: true }))]],
    ["beside plain options", [command("go", option("a"), option("b", { type: 1 }))]],
    ["total 8000", [command("go", option("a", { choices }), option("b", { choices }))]],
    ["<=25", [command("go", ...many(26, option))]],
    ["<=100", many(101, command)],
  ])("refuses a registration, saying %s (%#)", async (reason, body) => {
    const { discord, bot, ann, channel } = await scene({ onRequest: undefined });
    await expect(bot.rest.put(Routes.applicationCommands(discord.botId), { body })).rejects.toThrow(reason);
    expect(discord.commands(ann, channel).map(({ name }) => name)).toEqual(["ping", "tea order"]);
  });
});
