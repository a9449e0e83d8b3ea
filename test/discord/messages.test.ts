import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatControl, parseControl } from "../../src/discord/messages/controls.js";
import { codeBlock, escapeMarkdown, markdown } from "../../src/discord/messages/markdown.js";
import { lastThatFit, pagesOf } from "../../src/discord/messages/post.js";

const SEEDED = { seed: 1, numRuns: 300 };

describe("plain text", () => {
  it("reads back through Discord's markdown as the same text, with no formatting", () => {
    const pieces = fc.constantFrom(
      "*",
      "_",
      "~~",
      "||",
      "`",
      "\\",
      "# ",
      "-# ",
      "> ",
      "- ",
      "[a](https://b.c)",
      "<@1>",
      "<#1>",
      "<t:1>",
      "@everyone",
      "a",
    );
    const property = fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      const nodes = parse(escapeMarkdown(parts.join("")), "extended");
      expect(new Set(nodes.map(({ type }) => type))).toEqual(new Set(["text"]));
      expect(
        nodes
          .map(({ content }) => content)
          .join("")
          .replaceAll("\u200b", ""),
      ).toBe(parts.join(""));
    });
    fc.assert(property, SEEDED);
  });
});

describe("a code block", () => {
  it("of a huge roll still fits one message", () => {
    const roll = { label: "Swarm", dice: Array(500).fill({ face: 6, deciding: true }) };
    const [block] = markdown([{ kind: "dice", rolls: [roll, roll] }]);
    expect(block).toMatch(/and 380 more\n```$/);
    expect(block.length).toBeLessThan(2000);
  });

  it("cannot be ended by what is in it", () => {
    expect(codeBlock(["``` **loud**"]).match(/```/g)).toHaveLength(2);
  });
});

describe("a long post", () => {
  it("is split between blocks into messages of at most 4000 characters, losing nothing", () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 4000 }), { minLength: 1 }), (lengths) => {
      const blocks = lengths.map((length) => "x".repeat(length));
      const contents = pagesOf({ blocks }).map(({ content }) => content);
      expect(contents.join("\n")).toBe(blocks.join("\n"));
      expect(contents.filter(({ length }) => length > 4000)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  it("splits a block that no message could hold, keeping its code fences, escapes and characters whole", () => {
    const split = (block: string) => pagesOf({ blocks: [block] }, 20).map(({ content }) => content);
    expect(split(codeBlock(["first line", " next line"]))).toEqual([
      codeBlock(["first line"]),
      codeBlock([" next line"]),
    ]);
    expect(split("several words that run on")).toEqual(["several words that", "run on"]);
    expect(split(`a${"🐉".repeat(10)}`)).toEqual([`a${"🐉".repeat(9)}`, "🐉"]);
    expect(split(escapeMarkdown(`a${"*".repeat(10)}`))).toEqual([
      escapeMarkdown(`a${"*".repeat(9)}`),
      escapeMarkdown("*"),
    ]);
  });

  it("keeps its end when it must fit one panel", () => {
    expect(lastThatFit(["first line", "second", "third"], 18)).toEqual(["-# …", "second", "third"]);
  });
});

describe("a control's id", () => {
  it("carries any values", () => {
    const property = fc.property(
      fc.array(fc.string({ unit: fc.constantFrom("|", "%", "7C", "25", "a") })),
      (values) => {
        expect(parseControl(formatControl(["do", "game", 3, 0, "move", ...values]))).toEqual([
          "do",
          "game",
          3,
          0,
          "move",
          ...values,
        ]);
      },
    );
    fc.assert(property, SEEDED);
  });

  it("is refused politely when it is not one of ours", () => {
    expect(() => parseControl("do|game|soon")).toThrow("Open a fresh panel with /play");
  });
});
