import { textOf } from "./reading.js";
import type { TestServer } from "./test-server.js";

/** Starts collecting what the channel is told from now on, whether in new messages or by appending to earlier ones. */
export function channelTextFromNow(server: TestServer) {
  const before = new Map(server.posts().map((post) => [post.id, textOf(post).split("\n")]));
  const posts = () => server.posts().filter(({ id }) => !before.has(id));
  function linesAddedTo(post) {
    const lines = textOf(post).split("\n");
    for (const line of before.get(post.id) ?? []) if (lines.includes(line)) lines.splice(lines.indexOf(line), 1);
    return lines;
  }
  return {
    posts,
    text: () => server.posts().flatMap(linesAddedTo).join("\n"),
    pinged: () => posts().flatMap((post) => post.pinged),
  };
}
