import { Routes } from "discord.js";
import { describe, expect, it } from "vitest";
import { loadHistory, saveHistory } from "../../src/practice/table/history.js";
import { scratchFolder } from "../support/scratch.js";
import { button, menu, row, scene } from "./scene.js";

const V2 = 32768;
const PRIVATE = 64;

const text = (content = "a", id?: number) => ({ type: 10, content, id });
const media = (name: string) => ({ url: name.includes(":") ? name : `attachment://${name}` });
const gallery = (...names: string[]) => ({ type: 12, items: names.map((name) => ({ media: media(name) })) });
const thumbnail = (name: string) => ({ type: 11, media: media(name) });
const section = (accessory, components = [text()]) => ({ type: 9, components, accessory });
const container = (...components) => ({ type: 17, components });
const times = (count: number, item) => Array(count).fill(item);
const WEB = "https://example.com/a.png";
const FILES = [
  { name: "a.png", data: Buffer.from("picture"), contentType: "image/png" },
  { name: "b.txt", data: Buffer.from("words"), contentType: "text/plain" },
];

async function channelScene(options = {}) {
  const stage = await scene(options);
  const { bot, channel, discord, ann } = stage;
  return {
    ...stage,
    send: (body, files = []) => bot.rest.post(Routes.channelMessages(channel.id), { body, files }),
    edit: ({ id }, body, files = []) => bot.rest.patch(Routes.channelMessage(channel.id, id), { body, files }),
    latest: () => discord.messages(channel, ann).at(-1),
  };
}

describe("a V2 message", () => {
  it.each<[string, object[], object?]>([
    ["cannot be used with the V2 flag", [text()], { content: "a" }],
    ["cannot be used with the V2 flag", [text()], { embeds: [{ title: "a" }] }],
    ["Unrecognized key", [text()], { poll: {} }],
    ["Unrecognized key", [text()], { sticker_ids: ["1"] }],
    ["only action rows", [container(text())], { flags: 0 }],
    ["empty message", []],
    ["40 components", times(41, text())],
    ["40 components", [container(...times(13, section(thumbnail("a.png")))), text()]],
    ["total 4000", [text("x".repeat(2000)), container(section(button("a"), [text("x".repeat(2001))]))]],
    ["must not be blank", [text(" ")]],
    ["custom_id must be distinct", [section(button("a")), container(row(button("a")))]],
    ["id must be distinct", [text("a", 7), container(text("b", 7))]],
    [">=0", [text("a", -1)]],
    ["<=3", [section(button("a"), times(4, text()))]],
    ["a button or a thumbnail", [section(undefined)]],
    ["a button or a thumbnail", [section(menu("a", ["b"]))]],
    ["cannot stand alone", [thumbnail("a.png")]],
    ["cannot stand alone", [button("a")]],
    ["must be an image", [section(thumbnail("b.txt"))]],
    ["1024 characters", [section({ ...thumbnail("a.png"), description: "x".repeat(1025) })]],
    [">=1", [gallery()]],
    ["<=10", [gallery(...times(11, "a.png"))]],
    ["64 media items", times(7, gallery(...times(10, WEB)))],
    ["<=2048", [gallery(WEB + "x".repeat(2048))]],
    ["names no file", [container(gallery("c.png"))]],
    ["names no file", [section(thumbnail("c.png"))]],
    ["names no file", [{ type: 13, file: media("c.txt") }]],
    ["named by attachment://", [{ type: 13, file: media(WEB) }]],
    ["spacing", [{ type: 14, spacing: 3 }]],
    ["cannot hold that", [container(container(text()))]],
    [">=1", [container()]],
    ["accent_color", [{ ...container(text()), accent_color: 0x1000000 }]],
  ])("is refused, saying %s (%#)", async (reason, components, rest = {}) => {
    const { send, latest } = await channelScene({ onRequest: undefined });
    await expect(send({ flags: V2, components, ...rest }, FILES)).rejects.toThrow(reason);
    expect(latest()).toBeUndefined();
  });

  it("is taken with every kind of component, at both limits, and is kept over a restart", async () => {
    const { send, latest } = await channelScene();
    const inside = [
      section({ ...thumbnail("a.png"), description: "A", spoiler: true }, [text("x".repeat(3974), 0)]),
      { type: 14, divider: false, spacing: 2 },
      gallery("a.png", WEB),
      { type: 13, file: media("b.txt"), spoiler: true },
      row(menu("pick", ["b"])),
      row(button("go"), button("stop")),
    ];
    const components = [{ ...container(...inside), accent_color: 0xffffff, spoiler: true }, ...times(26, text("a", 0))];
    await send({ flags: V2, components: [...components, { type: 14 }, { type: 14 }] }, FILES);
    expect(latest().text.replaceAll("\n", "")).toHaveLength(4000);
    const folder = scratchFolder();
    saveHistory(folder, { threads: [], messages: [latest()] });
    expect(loadHistory(folder).messages).toEqual([latest()]);
  });

  it("shows only the uploads that a component names, and needs Attach Files but not Embed Links", async () => {
    const { discord, channel, send, latest } = await channelScene();
    const body = { flags: V2, components: [container(gallery("a.png"))] };
    discord.deny(channel, ["EmbedLinks"]);
    await send(body, FILES);
    expect(latest().attachments.map(({ name }) => name)).toEqual(["a.png"]);
    discord.deny(channel, ["AttachFiles"]);
    await expect(send(body, FILES)).rejects.toMatchObject({ code: 50013 });
  });

  it("pings from any text display, as allowed_mentions permits, and not from a label", async () => {
    const { ann, bob, send, latest } = await channelScene();
    const label = { ...button("a"), label: `<@${bob.id}>` };
    const components = [container(section(label, [text(`<@${ann.id}>`)]))];
    await send({ flags: V2, components });
    expect(latest().pinged).toEqual([ann.id]);
    await send({ flags: V2, components, allowed_mentions: { users: [bob.id] } });
    expect(latest().pinged).toEqual([]);
  });

  it("has its controls pressed wherever they are, and comes back with its pictures' addresses", async () => {
    const { discord, ann, send, latest, receive } = await channelScene();
    await send({ flags: V2, components: [container(section(button("go")), section(thumbnail("a.png")))] }, FILES);
    const { interaction } = await receive(discord.press(ann, latest(), "go"));
    const { components } = interaction.message;
    expect(components[0].components[1].accessory.media.url).toMatch(/^http.*\/a\.png$/);
    await interaction.update({ components });
    expect(latest().attachments).toHaveLength(1);
  });
});

describe("an edit", () => {
  it("never takes the flag off", async () => {
    const { send, edit, latest } = await channelScene();
    const sent = await send({ flags: V2, components: [text("old")] });
    await expect(edit(sent, { flags: 0, content: "new", components: [] })).rejects.toThrow("with the V2 flag");
    expect(await edit(sent, { flags: 0, components: [text("new")] })).toMatchObject({ flags: V2 });
    expect(latest().text).toBe("new");
  });

  it("converts an older message only if it clears its content and embeds", async () => {
    const { send, edit, latest } = await channelScene();
    const sent = await send({ content: "old", embeds: [{ title: "old" }] });
    const body = { flags: V2, components: [text("new")] };
    for (const cleared of [{}, { content: null }, { embeds: [] }])
      await expect(edit(sent, { ...body, ...cleared })).rejects.toMatchObject({ status: 400 });
    await edit(sent, { ...body, content: null, embeds: [] });
    expect(latest()).toMatchObject({ isV2: true, text: "new", embeds: [] });
  });

  it("by an interaction's token must clear an older message's files as well", async () => {
    const { ping, latest } = await channelScene();
    const { interaction } = await ping();
    await interaction.reply({ files: [{ name: "a.png", attachment: FILES[0].data }] });
    const body = { flags: V2, components: [text("new")] };
    await expect(interaction.editReply(body)).rejects.toThrow("must clear the message's files");
    await interaction.editReply({ ...body, attachments: [] });
    expect(latest()).toMatchObject({ isV2: true, attachments: [] });
  });

  it("must list every file that is to remain, new ones included", async () => {
    const { send, edit, latest } = await channelScene();
    const components = [gallery("a.png")];
    const sent = await send({ flags: V2, components }, [FILES[0]]);
    const { attachment_id: id } = sent.components[0].items[0].media;
    expect(sent.attachments).toEqual([]);
    await edit(sent, { components, attachments: [{ id, filename: "a.png" }] });
    for (const attachments of [undefined, [], [{ id }]])
      await expect(edit(sent, { components, attachments })).rejects.toThrow("names no file");
    await expect(edit(sent, { components, attachments: [] }, [FILES[0]])).rejects.toThrow("must list a.png");
    await edit(sent, { components, attachments: [{ id: "0" }] }, [{ ...FILES[0], data: Buffer.from("newer") }]);
    expect(latest().attachments.map(({ bytes }) => String(bytes))).toEqual(["newer"]);
  });
});

it("takes only the private flag on a deferral, and the V2 flag in the edit that follows", async () => {
  const { bot, ping, latest } = await channelScene();
  const { interaction } = await ping();
  const body = { type: 5, data: { flags: V2 | PRIVATE } };
  const deferring = bot.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body });
  await expect(deferring).rejects.toThrow("not allowed here");
  await interaction.deferReply({ flags: PRIVATE });
  await expect(interaction.editReply({ components: [text()] })).rejects.toThrow("only action rows");
  const { flags } = await interaction.editReply({ flags: V2, components: [text()] });
  expect([flags.bitfield, latest().ephemeral]).toEqual([32832, true]);
});
