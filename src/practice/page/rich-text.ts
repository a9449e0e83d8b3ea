import type { RichText, Timestamp } from "../table/view-model.js";
import { element } from "./dom.js";

const TIME_STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const SECONDS_IN = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function drawRichText(prose: RichText): (Node | string)[] {
  return prose.map((part) => {
    if (typeof part === "string") return part;
    if ("seconds" in part) return drawTime(part);
    const children = drawRichText(part.children);
    if (part.channelId) return channelLink(part.channelId, "mention", ...children);
    if (part.href) return element("a", { href: part.href, target: "_blank", rel: "noreferrer" }, ...children);
    const node = element(part.tag, { className: part.className ?? "" }, ...children);
    // A spoiler is revealed while it has the focus.
    if (part.className === "spoiler") node.tabIndex = 0;
    return node;
  });
}

/** A link to a channel, which the page follows itself, as a new tab would show the same channel. */
export function channelLink(channelId: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const address = new URLSearchParams(location.search);
  address.set("channel", channelId);
  const link = element("a", { className, href: `?${address}` }, ...children);
  link.dataset.channel = channelId;
  return link;
}

function drawTime(timestamp: Timestamp): HTMLElement {
  const node = element("time", { title: formatTime({ ...timestamp, style: "F" }) }, formatTime(timestamp));
  if (timestamp.style === "R") node.dataset.seconds = String(timestamp.seconds);
  return node;
}

/** Updates relative times, as a message is drawn only once, and "in 2 hours" does not stay true. */
export function refreshRelativeTimes(): void {
  for (const node of document.querySelectorAll<HTMLElement>("time[data-seconds]"))
    node.textContent = formatTime({ seconds: Number(node.dataset.seconds), style: "R" });
}

export function formatTime({ seconds, style }: Timestamp): string {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(undefined, TIME_STYLES[style]);
  const ahead = seconds - Date.now() / 1000;
  if (!Number.isFinite(ahead)) return "Invalid Date";
  const [unit, length] = SECONDS_IN.find(([, each]) => Math.abs(ahead) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / length), unit);
}
