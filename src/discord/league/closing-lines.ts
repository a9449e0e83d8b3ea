import type { LeaguePostData } from "../../league/posts/post-data.js";
import type { SettledPostRow } from "../../league/storage/sent-messages.js";
import type { PendingResponse } from "../announcements/announcement.js";

/** The last words, as markdown, of a league's posts that have lost their buttons. */

interface ClosingLine {
  readonly topic: PendingResponse["topic"];
  readonly number: number;
  readonly words: string;
}

/** The earlier post that a notice settles. */
export function closingLineFrom(postData: LeaguePostData): ClosingLine | undefined {
  if (postData.kind === "declined")
    return { topic: "challenge", number: postData.card.number, words: "**The challenge is declined.**" };
  if (postData.kind === "report changed")
    return { topic: "report", number: postData.card.number, words: "**The report is replaced by a newer one.**" };
  if (postData.kind === "report lapsed")
    return { topic: "report", number: postData.card.number, words: "**The report has lapsed.**" };
  if (postData.kind !== "act" || !postData.answers) return undefined;
  return { topic: "change", number: postData.answers.serial, words: `**The change is ${postData.answers.how}.**` };
}

/** For a post that no notice has settled. */
export function defaultClosingLine(
  { topic, lapsesAt = 0 }: PendingResponse,
  { status, source }: SettledPostRow,
  now: Date,
): string {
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
