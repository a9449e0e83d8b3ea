import { expect, it } from "vitest";
import { parseMarkdown } from "../../src/practice/table/markdown.js";
import type { RichText } from "../../src/practice/table/view-model.js";

function outline(parts: RichText): string {
  const outlines = parts.map((part) => {
    if (typeof part === "string") return part;
    if ("seconds" in part) return `time(${part.seconds} ${part.style})`;
    return `${part.className ?? part.tag}(${outline(part.children)})`;
  });
  return outlines.join("");
}

it.each([
  ["**a** *b* __c__ ~~d~~ `*e*` ||f||", "strong(a) em(b) u(c) s(d) code(*e*) spoiler(f)"],
  ["a\n\nb", "a\n\nb"],
  ["```\na  b\n```\nc", "pre(a  b)c"],
  ["# a\n## b\n### c\n-# d\n-# e", "h2(a)h3(b)h4(c)subtext(d)subtext(e)"],
  ["> a\n> b\n-# c", "blockquote(a\nb)subtext(c)"],
  ["- a\n  * **b**\n2. c", "item(span(•)span(a))item nested(span(•)span(strong(b)))item(span(2.)span(c))"],
  ["**1. a** b - c # d", "strong(1. a) b - c # d"],
  ["\\*a\\* \\_b\\_\n\\- c", "*a* _b_\n- c"],
  ["<@110000000000000001> <#120000000000000001> @everyone", "mention(@Ann) mention(#Ann) mention(@everyone)"],
  ["<t:60:R> <t:60>", "time(60 R) time(60 f)"],
  ["[a](https://example.com) [b](javascript:c) <https://example.com>", "a(a) b a(https://example.com)"],
  ["⚔️ 🎲 −1 · ¯\\_(ツ)_/¯", "⚔️ 🎲 −1 · ¯\\_(ツ)_/¯"],
])("reads %j", (markdown, expected) => {
  expect(outline(parseMarkdown(markdown, () => "Ann"))).toBe(expected);
});
