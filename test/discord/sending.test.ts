import { expect, it } from "vitest";
import { sendPost } from "../../src/discord/delivery/sending.js";

/**
 * A fake channel that keeps the first message with each nonce, as Discord does, and can fail once after so many
 * messages.
 */
function channel(failsAfter = Infinity) {
  const posted = new Map<string, string>();
  let requests = 0;
  async function post(_, { body: { nonce, components } }) {
    if (requests++ === failsAfter) throw new Error("Lost");
    if (!posted.has(nonce)) posted.set(nonce, components[0].content);
    return { id: nonce };
  }
  return { rest: { post }, pings: () => [...posted.values()].filter((content) => content.includes("<@1>")).length };
}

const REPORT = "x".repeat(3985);
const onTwoPages = { blocks: [REPORT, "Red to play by noon <@1>"], nonce: "n" };
const onOnePage = { blocks: [REPORT, "Red <@1>"], nonce: "n" };

it("sends the ping when a retry fits on fewer pages than the try that failed", async () => {
  const { rest, pings } = channel(1);
  await expect(sendPost(rest, "9", onTwoPages)).rejects.toThrow("Lost");
  await sendPost(rest, "9", onOnePage);
  expect(pings()).toBe(1);
});

it("does not ping again when a retry takes more pages than a try that got through", async () => {
  const { rest, pings } = channel();
  await sendPost(rest, "9", onOnePage);
  await sendPost(rest, "9", onTwoPages);
  expect(pings()).toBe(1);
});
