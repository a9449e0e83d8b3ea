import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import { type ReadMap, readMap } from "../../engine/board/map-text.js";
import { type Given, OneNameForMany, type ReadForce, readForceFile } from "../../engine/rulesets/force-file.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { mistakesOf } from "../../engine/text/pasted.js";

/** Parses forces and maps with plain data in and out, so that a worker thread can do it. */

export type ParseResult<Read> =
  { readonly read: Read } | { readonly mistakes: readonly string[]; readonly isOneNameForMany: boolean };

export interface ForceFileInput {
  readonly text: string;
  readonly name?: string;
  /** `system` and `usualSystem` are ruleset ids. */
  readonly system?: string;
  readonly usualSystem: string;
  readonly models: Given["models"];
}

export type PlainForce = Omit<ReadForce, "ruleset"> & { readonly system: string };

function parseResultOf<Read>(read: () => Read): ParseResult<Read> {
  const result = orRefusal(read);
  if (!(result instanceof Refusal)) return { read: result };
  return { mistakes: mistakesOf(result), isOneNameForMany: result instanceof OneNameForMany };
}

export function readForcesTask({ text, name, system, usualSystem, models }: ForceFileInput): ParseResult<PlainForce[]> {
  const given = {
    name,
    models,
    system: system === undefined ? undefined : rulesetNamed(system),
    usualSystem: rulesetNamed(usualSystem),
  };
  return parseResultOf(() =>
    readForceFile(text, given).map(({ ruleset, ...force }) => ({ ...force, system: ruleset.id })),
  );
}

export function readMapTask({ text, name }: { readonly text: string; readonly name?: string }): ParseResult<ReadMap> {
  return parseResultOf(() => readMap(text, name));
}
