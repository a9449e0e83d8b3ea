import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { narratePublic } from "../../engine/core/narration.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { rewound, withFacts } from "../../engine/core/play.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import type { Line } from "../../engine/text/lines.js";
import { allNamed } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import type { AppContext } from "../app-context.js";
import { withHandOverUndone } from "../clock/clock.js";
import type { Game } from "../game.js";
import type { Rewind } from "../proposals/proposal.js";
import type { GameChange } from "../storage/commit.js";
import { ifReadable } from "../storage/damage.js";
import { loadRevision } from "../storage/loading.js";
import { firstBattleSnapshot, latestKeptSnapshots } from "../storage/tables/snapshots.js";
import type { UsageCharge } from "../usage.js";

/** An action of the battle, which can be taken back with all that followed it. All of this is public. */
export interface PastAction {
  /** Counts from the start of the battle, because a revision would reveal how many secret changes set-up had. */
  readonly number: number;
  /** Absent for what a clock or a referee did. */
  readonly seat?: Seat;
  readonly rewind: Rewind;
  /** The seat that can go back this far without asking. */
  readonly freeFor?: Seat;
}

const MOST_SNAPSHOTS_READ = 100;

/**
 * Returns an action's autocomplete value. It is not the bare number, which somebody might type to mean "so many back".
 */
export function actionValue({ number }: PastAction): string {
  return `action ${number}`;
}

/**
 * Returns an action's autocomplete label. It has no middle dot, because what follows one would be taken for a note and
 * dropped.
 */
export function actionLabel({ rewind }: PastAction): string {
  return rewind.what.replaceAll(" · ", ": ");
}

/** Sums an action up by its first line. Later lines of the same kind are hinted at, as when several units advance. */
function summaryLineOf([first, ...rest]: readonly Extract<Line, { text: string }>[]): string {
  if (!first) return "An action.";
  return rest.some(({ kind }) => kind === first.kind) ? `${first.text} (and the rest of that action)` : first.text;
}

/**
 * Returns the actions that can be undone, latest first. Set-up is never among them, as it ends by revealing the forces.
 */
export async function pastActions({ db }: AppContext, { id: gameId, match }: Game): Promise<PastAction[]> {
  const opening = await firstBattleSnapshot(db, gameId);
  const snapshots = await latestKeptSnapshots(db, gameId, MOST_SNAPSHOTS_READ);
  const actions: PastAction[] = [];
  let freeFor = snapshots[0]?.freeFor ?? undefined;
  for (const [index, snapshot] of snapshots.entries()) {
    const before = snapshots[index + 1];
    if (snapshot.freeFor !== freeFor) freeFor = undefined;
    if (!before || before.isOpen) continue;
    const lines = narratePublic(
      match.ruleset,
      ifReadable(() => loadEvents(match.ruleset, snapshot.events)) ?? [],
    ).filter((line) => "text" in line);
    actions.push({
      number: snapshot.revision - (opening?.revision ?? 0),
      seat: snapshot.seatIndex ?? undefined,
      rewind: { revision: before.revision, actions: actions.length + 1, what: summaryLineOf(lines) },
      freeFor,
    });
  }
  return actions;
}

/** Finds an action by its autocomplete value, or by its description. */
export function actionNamed(typed: string, actions: readonly PastAction[]): PastAction {
  const [action] = allNamed(typed, actions, (each) => [actionValue(each), each.rewind.what]);
  if (action) return action;
  throw new Refusal(
    `${quoted(typed)} is no action that can be taken back. Choose one from the list that the option offers.`,
  );
}

/** With no seat, the undo is a referee's, and is charged to the organisers. */
export function chargeForUndo({ actions }: Rewind, seat: Seat | undefined): UsageCharge {
  return { limit: "actionsTakenBack", payer: seat ?? "organisers", amount: actions };
}

/** Returns the change that takes actions back. With no seat, the undo is a referee's. */
export async function undoChange(
  app: AppContext,
  game: Game,
  rewind: Rewind,
  { seat, isFree }: { readonly seat?: Seat; readonly isFree: boolean },
): Promise<GameChange & Required<Pick<GameChange, "snapshot">>> {
  const { revision, actions, what } = rewind;
  const earlier = await loadRevision(app, game.id, revision);
  const match = rewound(game.match, earlier.match);
  const { turn } = perspectiveOf(match, undefined);
  const isSameTurn = turn === perspectiveOf(game.match, undefined).turn;
  return {
    snapshot: {
      actionResult: withFacts(match, { type: "taken back", seat, actions, what, isFree }),
      // What has been seen stays seen, so going back any further needs consent again.
      restores: { revision, freeFor: isFree ? earlier.freeFor : undefined },
      showsBoard: !isFree,
    },
    charges: [chargeForUndo(rewind, seat)],
    clock: isSameTurn ? undefined : withHandOverUndone(game.clock, turn, isFree ? seat : undefined),
  };
}
