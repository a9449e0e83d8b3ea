import { describe, expect, it, onTestFinished, vi } from "vitest";
import { cropInChildProcess } from "../../src/photos/child-process.js";
import { PhotoQueue } from "../../src/photos/photo-queue.js";
import { quarters, quartersIn, UPRIGHT } from "./files.js";

const decoder = (name: string, timeoutMs = 30_000) => ({
  program: new URL(`${name}-decoder.mjs`, import.meta.url),
  timeoutMs,
});

describe("decoding in a child process", () => {
  it("goes by a file's contents, and not its name", async () => {
    const { crops } = await cropInChildProcess(quarters("webp"), "kit.heic");
    expect(await quartersIn(crops.at(-1).bytes)).toEqual(UPRIGHT);
    await expect(cropInChildProcess(Buffer.from("Zaku"), "kit.png")).rejects.toThrow("“kit.png” is not a photo");
  });

  it("turns a crash into a refusal, even before the file has been taken", async () => {
    await expect(cropInChildProcess(Buffer.alloc(5e6), "kit.png", decoder("crashing"))).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringMatching(/couldn't open “kit.png”: it is damaged.*Send a JPEG/),
    });
  });

  it("ends a decoder that hangs", async () => {
    await expect(cropInChildProcess(quarters("png"), "kit.png", decoder("hanging", 50))).rejects.toThrow(
      "took too long",
    );
  });

  it("keeps the bot's settings from the decoder", async () => {
    vi.stubEnv("DISCORD_TOKEN", "made up");
    onTestFinished(() => vi.unstubAllEnvs());
    const { message } = await cropInChildProcess(Buffer.alloc(0), "kit.png", decoder("telling")).catch(
      (error) => error,
    );
    expect(message).toContain("DISABLE_SYSTEM_FONTS_LOAD");
    expect(message).not.toContain("DISCORD_TOKEN");
  });
});

describe("the queue of photos", () => {
  function blockedQueue() {
    const queue = new PhotoQueue();
    const started: string[] = [];
    let open: () => void;
    const gate = new Promise<void>((resolve) => (open = resolve));
    const send = (owner: string) =>
      queue.run(owner, () => {
        started.push(owner);
        return gate;
      });
    return { queue, started, open, send };
  }

  it("takes one at a time, and a newcomer before anybody's backlog", async () => {
    const { started, open, send } = blockedQueue();
    const all = ["Ann", "Ann", "Ann", "Bo"].map(send);
    expect(started).toEqual(["Ann"]);
    open();
    await Promise.all(all);
    expect(started).toEqual(["Ann", "Bo", "Ann", "Ann"]);
  });

  it("refuses a person's fourth, and anybody's once thirty wait", async () => {
    const { open, send } = blockedQueue();
    const all = ["Ann", "Ann", "Ann"].map(send);
    await expect(send("Ann")).rejects.toThrow("still working on your other photos");
    all.push(...Array.from({ length: 27 }, (_, index) => send(`P${index}`)));
    await expect(send("Bo")).rejects.toThrow("too many photos");
    open();
    await Promise.all(all);
    await expect(send("Ann")).resolves.toBeUndefined();
  });

  it("frees the place of a photo that was refused", async () => {
    const { queue } = blockedQueue();
    for (let tries = 0; tries < 4; tries++)
      await expect(queue.run("Ann", () => Promise.reject(new Error("Bad")))).rejects.toThrow("Bad");
  });
});
