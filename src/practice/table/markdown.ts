import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";
import type { RichText, TextSpan } from "./view-model.js";

type Rule = (typeof rulesExtended)[string];
type Node = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** The name of the person or channel with this id. */
export type NameOf = (id: string) => string | undefined;

/**
 * A rule for a whole line, whose pattern captures a marker and the rest. The library has no lists, and misses
 * headings and subtext after a quote. Demanding the line break keeps these from matching inside bold text.
 */
function lineRule(pattern: RegExp): Rule {
  return {
    order: 0,
    match: (source, _, before) => (before === "" || before.endsWith("\n") ? pattern.exec(source) : null),
    parse: ([, marker, rest = ""], parse, state) => ({ marker, content: parse(rest, state) }),
  };
}

const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +(.+)\n/),
  subtext: lineRule(/^(-#) +(.+)\n/),
  item: lineRule(/^( *(?:[-*]|\d{1,9}\.)) +(.+)\n/),
});

const PLAIN_TAGS: Readonly<Record<string, TextSpan["tag"]>> = {
  em: "em",
  strong: "strong",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  blockQuote: "blockquote",
};

const HEADING_TAGS: Readonly<Record<string, TextSpan["tag"]>> = { "#": "h2", "##": "h3" };

export function parseMarkdown(markdown: string | undefined, nameOf: NameOf): RichText {
  return markdown ? spans(parse(`${markdown}\n`, { inline: true }), nameOf) : [];
}

function spans(nodes: readonly Node[], nameOf: NameOf): RichText {
  const isRedundantBreak = (node: Node, index: number) =>
    node.type === "br" && (index === nodes.length - 1 || nodes[index - 1]?.type === "codeBlock");
  return nodes.filter((node, index) => !isRedundantBreak(node, index)).flatMap((node) => span(node, nameOf));
}

function span(node: Node, nameOf: NameOf): RichText {
  const children = Array.isArray(node.content) ? spans(node.content, nameOf) : [String(node.content ?? "")];
  const tag = PLAIN_TAGS[node.type];
  if (tag) return [{ tag, children }];

  switch (node.type) {
    case "br":
      return ["\n"];
    case "heading":
      return [{ tag: HEADING_TAGS[node.marker] ?? "h4", children }];
    case "subtext":
      return [{ tag: "div", className: "subtext", children }];
    case "item":
      return [listItem(node.marker, children)];
    case "spoiler":
      return [{ tag: "span", className: "spoiler", children }];
    case "link":
    case "autolink":
    case "url":
      return /^https?:\/\//i.test(node.target) ? [{ tag: "a", href: node.target, children }] : children;
    case "user":
      return [mention(`@${nameOf(node.id) ?? "unknown-user"}`)];
    case "channel":
      return [{ ...mention(`#${nameOf(node.id) ?? "unknown"}`), channelId: node.id }];
    case "role":
    case "everyone":
    case "here":
      return [mention(`@${node.type}`)];
    case "slashCommand":
      return [mention(`/${node.fullName}`)];
    case "timestamp":
      return [{ seconds: Number(node.timestamp), style: node.format ?? "f" }];
    case "emoji":
      return [`:${node.name}:`];
    case "twemoji":
      return [node.name];
    default:
      return children;
  }
}

function mention(text: string): TextSpan {
  return { tag: "span", className: "mention", children: [text] };
}

function listItem(marker: string, children: RichText): TextSpan {
  const bullet = marker.endsWith(".") ? marker.trim() : "•";
  return {
    tag: "div",
    className: marker.startsWith(" ") ? "item nested" : "item",
    children: [
      { tag: "span", children: [bullet] },
      { tag: "span", children },
    ],
  };
}
