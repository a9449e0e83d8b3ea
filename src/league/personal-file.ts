import { type Attachment, attachment } from "./files/attachment.js";
import { type PackedLog, unpack } from "./log/packed.js";

export const PERSONAL_COLUMNS = ["firstId", "secondId", "status", "result", "playedAt"] as const;

export interface LeagueRecord {
  readonly facts: Record<string, unknown>;
  readonly log?: PackedLog<(typeof PERSONAL_COLUMNS)[number]>;
  /** By member id. */
  readonly names: ReadonlyMap<number, string>;
  readonly actsAsOrganiser: readonly unknown[];
}

interface PersonalExport {
  /** Everything but their leagues. */
  readonly record: object;
  readonly leagues: readonly LeagueRecord[];
}

async function expanded({ facts, log, names, actsAsOrganiser }: LeagueRecord): Promise<object> {
  const matches = (log ? await unpack(log) : []).map(({ number, firstId, secondId, status, result, playedAt }) => ({
    number,
    first: names.get(firstId),
    second: secondId === null ? undefined : names.get(secondId),
    status,
    result: result ?? undefined,
    playedAt,
  }));
  return { ...facts, matches, actsAsOrganiser };
}

export async function writePersonalFile({ record, leagues }: PersonalExport): Promise<Attachment> {
  const whole = { ...record, leagues: await Promise.all(leagues.map(expanded)) };
  return attachment("sortie-my-data.json", Buffer.from(JSON.stringify(whole, undefined, 2)));
}
