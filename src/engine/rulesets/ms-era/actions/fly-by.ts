import { z } from "zod";
import { best, mapped, present } from "../../../basics/lists.js";
import { distance, formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { choose, type Description, type Filling } from "../../../forms/form.js";
import { BY_TAG } from "../../../skirmish/actions/fields.js";
import { placedAt, squaresOf } from "../../../skirmish/units.js";
import { chanceToHit } from "../attack/odds.js";
import { isUnit, shotAt, type Target, targetsFor, targetTagged, whyNotShoot } from "../attack/targets.js";
import { blipAliases, blipName, blipNumbered, unscannedBlips } from "../blips.js";
import { resolveShot } from "../combat/attacks.js";
import { has } from "../data/design.js";
import type { JetRun } from "../movement/jet-runs.js";
import { STICK } from "../movement/terrain.js";
import type { GameTable, SeatView, SeenBlip, Unit } from "../state.js";
import { describeAttack } from "./acting.js";
import { scanBlip } from "./scan.js";

/** A Jet's free shot or scan on its run (ME-CUST-15). */
export const flyBySchema = z.union([z.object({ from: squareSchema, target: z.string() }), z.object({ scan: z.int() })]);
type FlyBy = z.infer<typeof flyBySchema>;

/** Something that a Jet could shoot or scan on a run (ME-CUST-15). */
export interface FlyByOption {
  readonly value: string;
  readonly aliases: readonly string[];
  /** The squares that it can be done from. */
  readonly points: readonly Square[];
  /** False for Resources, which pay nothing. */
  readonly isWorthwhile: boolean;
  /** Absent for a scan. */
  chanceFrom?(point: Square): number;
  describe(): Description;
  flyBy(from: Square): FlyBy;
}

function shotOption(view: SeatView, jet: Unit, target: Target, passing: readonly Unit[]): FlyByOption {
  const points = squaresOf(passing.filter((placed) => !whyNotShoot(view, placed, target)));
  const contestFrom = (at: Square) => shotAt(view, placedAt(jet, at), target);
  const chanceFrom = (at: Square): number => chanceToHit(contestFrom(at));
  return {
    value: target.tag,
    aliases: BY_TAG.aliases(target),
    points,
    isWorthwhile: isUnit(target),
    chanceFrom,
    describe: () =>
      describeAttack(target, contestFrom(present(best(points, chanceFrom), "a point to shoot from")), "at best"),
    flyBy: (from) => ({ from, target: target.tag }),
  };
}

function scanOption(blip: SeenBlip, reachable: readonly Square[]): FlyByOption {
  return {
    value: blipName(blip),
    aliases: blipAliases(blip),
    points: reachable.filter((at) => distance(at, blip.at) <= STICK),
    isWorthwhile: true,
    describe: () => ({ label: `Scan ${blipName(blip)}`, note: formatSquare(blip.at) }),
    flyBy: () => ({ scan: blip.number }),
  };
}

function squaresPassed(runs: readonly JetRun[]): Square[] {
  const passed = new Set<Square>();
  for (const { points } of runs) for (const at of points) passed.add(at);
  return [...passed];
}

export function flyByOptions(view: SeatView, jet: Unit, runs: readonly JetRun[]): FlyByOption[] {
  const reachable = squaresPassed(runs);
  const passing = mapped(reachable, (at) => placedAt(jet, at));
  const shots = mapped(targetsFor(view, jet.seat), (target) => shotOption(view, jet, target, passing));
  return has(jet, "Recon") ? shots.concat(mapped(unscannedBlips(view), (blip) => scanOption(blip, reachable))) : shots;
}

const NO_FLY_BY = { value: "no shot", aliases: ["no", "none", "no scan"] };

/** Offers the free act of a run that was asked for as an ordinary move. It is taken from the best point of the line. */
export function* chooseFlyBy(view: SeatView, jet: Unit, run: JetRun): Filling<FlyBy | undefined> {
  const options = flyByOptions(view, jet, [run]).filter(({ points }) => points.length > 0);
  if (!options.some(({ isWorthwhile }) => isWorthwhile)) return undefined;
  const act = has(jet, "Recon") ? "shot or scan" : "shot";
  const chosen = yield* choose<FlyByOption | typeof NO_FLY_BY>({
    kind: "choice",
    prompt: `${jet.tag} flies straight to ${formatSquare(run.to)}, so it has a free ${act} on the way. At what?`,
    candidates: [...options, NO_FLY_BY],
    value: ({ value }) => value,
    aliases: ({ aliases }) => aliases,
    describe: (option) => ("points" in option ? option.describe() : { label: `No ${act}` }),
  });
  if (!("points" in chosen)) return undefined;
  return chosen.flyBy(best(chosen.points, (at) => chosen.chanceFrom?.(at) ?? 0) ?? run.to);
}

/** ME-CUST-15. */
export function actInPassing(table: GameTable, jet: Unit, flyBy: FlyBy): void {
  if ("scan" in flyBy) {
    scanBlip(table, jet, blipNumbered(table.state, flyBy.scan));
    return;
  }
  resolveShot(table, jet, targetTagged(table.state, flyBy.target), { from: flyBy.from });
}
