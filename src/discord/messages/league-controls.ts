import { z } from "zod";
import { MATCH_RESULTS } from "../../league/matches/outcomes.js";
import { importControlSchema } from "./import-controls.js";

const number = z.coerce.number<string | number>().int().nonnegative();
const prefix = [z.literal("league"), number] as const;
const page = number;
const match = number;
const member = number;
const pendingImport = number;

/** After "league" and its id. Like every control, a released kind keeps its name and its order. */
export const leagueControlSchema = z.union([
  z.tuple([...prefix, z.literal(["join", "leave", "nudge"])]),
  /** Then a season, where 0 is the ladder. */
  z.tuple([...prefix, z.literal("standings"), number, page]),
  z.tuple([...prefix, z.literal("find"), number]),
  /** The member is 0 for the whole league's. */
  z.tuple([...prefix, z.literal("history"), member, page]),
  z.tuple([...prefix, z.literal(["profile", "drop?", "drop"]), member]),
  z.tuple([...prefix, z.literal(["status", "audit"]), page]),
  z.tuple([...prefix, z.literal(["accept", "decline", "open"]), match]),
  z.tuple([...prefix, z.literal(["confirm", "dispute"]), match, z.enum(MATCH_RESULTS)]),
  /** Then whether a report means that match, and the paste that holds the report. */
  z.tuple([...prefix, z.literal("report"), match, z.enum(["same", "another"]), number]),
  /** Then the change's serial. The match is 0 unless it is a change to one result. */
  z.tuple([...prefix, z.literal(["approve", "reject"]), match, number]),
  /** Then the deadline that was shown, and how many days to add. */
  z.tuple([...prefix, z.literal("extend"), number, number]),
  /** Then the imported name, and the member that it is. */
  z.tuple([...prefix, z.literal("link"), member, member]),
  /** Then the season. */
  z.tuple([...prefix, z.literal("close"), number, z.enum(["carry", "reset"])]),
  z.tuple([...prefix, z.literal("save"), pendingImport]),
  ...importControlSchema.options,
]);

export type LeagueControl = z.infer<typeof leagueControlSchema>;
