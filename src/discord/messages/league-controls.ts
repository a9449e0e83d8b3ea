import { z } from "zod";
import { MATCH_RESULTS } from "../../league/matches/outcomes.js";
import { importControlSchema } from "./import-controls.js";

const number = z.coerce.number<string | number>().int().nonnegative();
const prefix = [z.literal("league"), number] as const;
const page = number;
const match = number;
const member = number;
const pendingImport = number;

/** Each starts with "league" and the league's id. Like every control, a released kind keeps its name and its order. */
export const leagueControlSchema = z.union([
  z.tuple([...prefix, z.literal(["join", "leave", "nudge"])]),
  /** Arguments: a season, where 0 is the ladder, and a page. */
  z.tuple([...prefix, z.literal("standings"), number, page]),
  z.tuple([...prefix, z.literal("find"), number]),
  /** The member is 0 for the history of the whole league. */
  z.tuple([...prefix, z.literal("history"), member, page]),
  z.tuple([...prefix, z.literal(["profile", "drop?", "drop"]), member]),
  z.tuple([...prefix, z.literal(["status", "audit"]), page]),
  z.tuple([...prefix, z.literal(["accept", "decline", "open"]), match]),
  z.tuple([...prefix, z.literal(["confirm", "dispute"]), match, z.enum(MATCH_RESULTS)]),
  /** Arguments: a match, whether the report is for that match or another, and the paste that holds the report. */
  z.tuple([...prefix, z.literal("report"), match, z.enum(["same", "another"]), number]),
  /** Arguments: a match, which is 0 unless the change is to one result, and the change's serial number. */
  z.tuple([...prefix, z.literal(["approve", "reject"]), match, number]),
  /** Arguments: the deadline that was shown, and how many days to add. */
  z.tuple([...prefix, z.literal("extend"), number, number]),
  /** Arguments: the imported name, and the member to link it to. */
  z.tuple([...prefix, z.literal("link"), member, member]),
  /** Arguments: the season, and what happens to the ratings. */
  z.tuple([...prefix, z.literal("close"), number, z.enum(["carry", "reset"])]),
  z.tuple([...prefix, z.literal("save"), pendingImport]),
  ...importControlSchema.options,
]);

export type LeagueControl = z.infer<typeof leagueControlSchema>;
