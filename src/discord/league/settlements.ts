import type { Notice } from "../../league/notices.js";
import type { SettledRow } from "../../league/sent-messages.js";
import type { Pending } from "../announcements/announcement.js";

/** The last words, as markdown, of a league's posts that have lost their buttons. */

interface Settlement {
  readonly topic: Pending["topic"];
  readonly number: number;
  readonly words: string;
}

/** The earlier post that a notice settles. */
export function settlementBy(notice: Notice): Settlement | undefined {
  if (notice.kind === "declined")
    return { topic: "challenge", number: notice.card.number, words: "**The challenge is declined.**" };
  if (notice.kind === "report changed")
    return { topic: "report", number: notice.card.number, words: "**The report is replaced by a newer one.**" };
  if (notice.kind === "report lapsed")
    return { topic: "report", number: notice.card.number, words: "**The report has lapsed.**" };
  if (notice.kind !== "act" || !notice.answers) return undefined;
  return { topic: "change", number: notice.answers.serial, words: `**The change is ${notice.answers.how}.**` };
}

/** For a post that no notice has settled. */
export function howSettled({ topic, lapsesAt = 0 }: Pending, { status, source }: SettledRow, now: Date): string {
  if (topic === "change") return "**The change no longer waits, as another has overtaken it.**";
  if (status === "void") return "**The match is void.**";
  if (topic === "challenge") {
    if (status !== null) return "**The challenge is accepted.**";
    return now.getTime() >= lapsesAt ? "**The challenge has lapsed.**" : "**The challenge is withdrawn.**";
  }
  if (status === "disputed") return "**The report is disputed.** If it was right after all, send /ladder confirm.";
  return status === "done" && source === "report"
    ? "**The report is confirmed.**"
    : "**The match is settled another way.**";
}
