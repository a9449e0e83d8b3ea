import { subtext } from "../messages/markdown.js";
import { pagesOf, type Reply } from "../messages/post.js";

/** Discord gives a user install five follow-ups, and after a deferral even the first page can be one of them. */
const MAX_PAGES = 5;

/** Cuts the middle out of a reply that has too many pages, and attaches all its text as a file if files are allowed. */
export function withinFollowUpLimit(reply: Reply, canAttach: boolean): Reply {
  if (reply.as === "modal") return reply;
  const pages = pagesOf(reply).map(({ content }) => content);
  if (pages.length <= MAX_PAGES) return reply;
  const hasFile = canAttach && !reply.file;
  const remedy = hasFile ? "The file has all of it." : "Ask for less at a time.";
  const warning = subtext(
    `Part of this answer is left out, as Discord lets me send only ${MAX_PAGES} messages here. ${remedy}`,
  );
  return {
    ...reply,
    // The warning may take a page of its own.
    blocks: [...pages.slice(0, MAX_PAGES - 2), warning, ...pages.slice(-1)],
    file: hasFile ? { name: "answer.md", text: reply.blocks.join("\n") } : reply.file,
  };
}
