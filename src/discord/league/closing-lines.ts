import type { LeaguePostData } from "../../league/posts/post-data.js";
import type { SettledPostRow } from "../../league/storage/sent-messages.js";
import type { PendingResponse } from "../announcements/announcement.js";

/** The line of markdown that replaces a league post's buttons once its challenge, report or change has been settled. */

interface ClosingLine {
  readonly topic: PendingResponse["topic"];
  readonly number: number;
  readonly words: string;
}

/** If this post settles an earlier one, returns the earlier post's topic and number, and its closing line. */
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

/** Returns the closing line for a post that no later post has settled, going by the state of its match. */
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
