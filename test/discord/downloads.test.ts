import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { downloader } from "../../src/discord/interaction/downloads.js";

const LIMIT = 256 * 1024;
const ON_DISCORD = "https://cdn.discordapp.com/attachments/1/2/a.txt";

function upload(url: string, size = 4) {
  return { name: "a.txt", size, url };
}

/** A downloader with a fake `fetch`, so that no URL given to it is ever contacted. */
function offline(answer = () => new Response("Zaku")) {
  const fetch = vi.fn(async () => answer());
  return { fetch, download: downloader({ apiUrl: "http://stand-in.invalid:4660/api", fetch }) };
}

async function standIn(listener: RequestListener, timeoutMs?: number) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return () => downloader({ apiUrl: `${origin}/api`, timeoutMs })(upload(`${origin}/attachments/1/a.txt`), LIMIT);
}

describe("downloading an upload", () => {
  it.each([
    ON_DISCORD,
    "https://cdn.discordapp.com/ephemeral-attachments/1/2/a.txt?ex=1&hm=2",
    "https://media.discordapp.net/attachments/1/2/a.txt",
    "http://stand-in.invalid:4660/attachments/1/a.txt",
  ])("fetches %s", async (url) => {
    expect(String(await offline().download(upload(url), LIMIT))).toBe("Zaku");
  });

  it.each([
    "https://files.invalid/attachments/1/2/a.txt",
    "https://cdn.discordapp.com.invalid/attachments/1/2/a.txt",
    "https://cdn.discordapp.com@files.invalid/attachments/1/2/a.txt",
    "https://ann@cdn.discordapp.com/attachments/1/2/a.txt",
    "http://cdn.discordapp.com/attachments/1/2/a.txt",
    "https://media.discordapp.net/external/1/a.txt",
    "http://stand-in.invalid:4661/attachments/1/a.txt",
    "http://stand-in.invalid:4660/attachments/../api/v10/gateway",
    "a.txt",
  ])("does not fetch %s", async (url) => {
    const { fetch, download } = offline();
    await expect(download(upload(url), LIMIT)).rejects.toThrow("is not on Discord's attachment servers");
    expect(fetch).not.toHaveBeenCalled();
  });

  it.each([
    [LIMIT, "is 257 KB, and the limit is 256 KB"],
    [5 * 1024 * 1024, "is 5.1 MB, and the limit is 5 MB"],
  ])("takes %i bytes, and refuses one more without fetching", async (limit, message) => {
    const { fetch, download } = offline(() => new Response(Buffer.alloc(limit)));
    await expect(download(upload(ON_DISCORD, limit + 1), limit)).rejects.toThrow(message);
    expect(fetch).not.toHaveBeenCalled();
    expect((await download(upload(ON_DISCORD, limit), limit)).length).toBe(limit);
  });

  it("stops reading a file that is larger than it was said to be", async () => {
    const cancel = vi.fn();
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)), cancel });
    const { download } = offline(() => new Response(endless));
    await expect(download(upload(ON_DISCORD), LIMIT)).rejects.toThrow("is over the limit of 256 KB");
    expect(cancel).toHaveBeenCalled();
  });

  it("follows no redirect", async () => {
    const asked = [];
    const download = await standIn((request, response) => {
      asked.push(request.url);
      response.writeHead(asked.length === 1 ? 302 : 200, { location: "/attachments/2/b.txt" }).end("Zaku");
    });
    await expect(download()).rejects.toThrow("Discord answered 302");
    expect(asked).toEqual(["/attachments/1/a.txt"]);
  });

  it.each([
    ["never answers", () => {}],
    ["stops half-way", (_, response) => response.write("Za")],
  ])("gives up on a server that %s", async (_, listener) => {
    await expect((await standIn(listener, 50))()).rejects.toThrow("it took too long");
  });

  it("takes nothing from a download that is cut off", async () => {
    const download = await standIn((_, response) => response.write("Za", () => response.destroy()));
    await expect(download()).rejects.toThrow("the connection failed");
  });
});
