import { expect, it } from "vitest";
import { announce } from "../../src/discord/announcements/announce.js";
import { MAX_TEXT, pagesOf } from "../../src/discord/messages/post.js";
import { range } from "../../src/engine/basics/lists.js";
import { text } from "../../src/engine/text/lines.js";
import { spectatorView } from "../../src/games/player-view.js";
import { startBattle } from "../support/battles.js";
import { storedGame } from "../support/stored-games.js";
import { startTestServer } from "../support/test-server.js";

it.each([
  { kind: "handover" },
  { kind: "prompt" },
  { kind: "reminder", seat: 0, isLast: false },
  { kind: "late", seat: 0 },
  { kind: "extended", seat: 0 },
  { kind: "resumed" },
])("pings in the message that has the buttons, however long the report before a $kind post is", async (outboxItem) => {
  const server = await startTestServer();
  await startBattle(server);
  const { id } = await server.db.game.findFirst();
  const playerView = spectatorView(await storedGame(server.db, id));
  const lengthsThatPartThem = range(MAX_TEXT - 300, MAX_TEXT).filter((length) => {
    const announcement = announce({ playerView, outboxItem, entries: [[text("x".repeat(length))]] });
    expect(announcement.pings).toContain(server.ann.id);
    return announcement.pings.some((id) => !JSON.stringify(pagesOf(announcement).at(-1)).includes(`<@${id}>`));
  });
  expect(lengthsThatPartThem).toEqual([]);
});
