import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { loadHistory, saveHistory } from "../../src/practice/table/history.js";
import { startPracticeTable } from "../../src/practice/table/index.js";

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "practice-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function openTable() {
  const table = await startPracticeTable({ folder: newFolder() });
  onTestFinished(table.close);
  return table;
}

async function status(address: string, path: string, headers = {}): Promise<number> {
  const [response] = await once(get(address, { path, headers }), "response");
  response.destroy();
  return response.statusCode;
}

it.each(["/", "/table/view", "/table/changes", "/api/v10/gateway/bot"])(
  "serves %s to its own origin only",
  async (path) => {
    const { address, token } = await openTable();
    const own = { authorization: `Bot ${token}`, origin: address };
    expect(await status(address, path, own)).toBe(200);
    expect(await status(address, path, { ...own, origin: "http://other.test" })).toBe(403);
    expect(await status(address, path, { ...own, origin: "null" })).toBe(403);
    expect(await status(address, path, { authorization: own.authorization, host: "other.test" })).toBe(403);
  },
);

it.each([{ origin: "http://other.test" }, { host: "other.test" }])("refuses a WebSocket with %j", async (headers) => {
  const { address } = await openTable();
  await expect(once(new WebSocket(`${address}/gateway`, { headers }), "open")).rejects.toThrow("403");
});

it("listens on loopback, under a policy that allows only its own scripts", async () => {
  const { address } = await openTable();
  expect(new URL(address).hostname).toBe("127.0.0.1");
  const { headers } = await fetch(address);
  expect(headers.get("content-security-policy")).toContain("default-src 'none'; script-src 'self';");
});

it.each(["/package.json", "/assets/../../../../package.json", "/scripts/..%2f/index.js"])(
  "does not serve %s",
  async (path) => {
    expect(await status((await openTable()).address, path)).toBe(404);
  },
);

it("refuses an action that it cannot parse", async () => {
  const response = await fetch(`${(await openTable()).address}/table/act`, { method: "POST", body: "{" });
  expect(response.status).toBe(400);
});

it("saves public messages with their files, and nothing ephemeral", () => {
  const folder = newFolder();
  const attachments = [{ id: "4", name: "a.png", alt: "A", bytes: Buffer.from("picture") }];
  const common = { channelId: "2", authorId: "3", sentAt: 0, embeds: [], components: [], pinged: [], loading: false };
  const open = { ...common, id: "1", content: "open", text: "open", attachments, ephemeral: false };
  const secret = { ...common, id: "5", content: "secret", attachments: [], ephemeral: true };
  saveHistory(folder, { threads: [], messages: [open, secret] });
  expect(loadHistory(folder).messages).toEqual([open]);
  expect(readFileSync(join(folder, "chat.json"), "utf8")).not.toContain("secret");
});

it("says what to do about a damaged history", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "chat.json"), "{");
  await expect(startPracticeTable({ folder })).rejects.toThrow("Delete that file");
});
