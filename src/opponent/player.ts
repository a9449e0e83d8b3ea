import { present } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import { seededRandom } from "../engine/basics/seeded-random.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import { type Form, isOpen } from "../engine/forms/form.js";
import { chooseForce, type WantedForce } from "./force-choice.js";
import { type Move, moveFor } from "./moves.js";
import type { Decision, Style } from "./planning/decision.js";
import { placementFor } from "./planning/deployment.js";
import { bestMove } from "./planning/look-ahead.js";
import { styleOf } from "./planning/styles.js";
import { randomMove } from "./random-player.js";

/** The computer levels that can take a seat in a Discord game. */
export const LEVELS = ["easy", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const PLAYER_KINDS = ["random", ...LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface PlayerOptions {
  readonly ruleset: Ruleset;
  /** A style of its own is for fitting the weights. */
  readonly kind: PlayerKind | Style;
  readonly seat: Seat;
  /** Without it, the player picks a ready-made force at random. */
  readonly force?: WantedForce;
}

/** Chooses a move from its seat's view and a seed, and from nothing else. Call it only when the seat is awaited. */
export type ComputerPlayer = (view: unknown, seed: string) => Move;

/** The fallback when no candidate is left: ends the turn if that is allowed, and otherwise plays at random. */
function moveOn(forms: readonly Form[], seed: string): Move {
  const endings = forms.filter((form) => form.verb === "end" && isOpen(form));
  return randomMove(endings.length > 0 ? endings : forms, seed);
}

function chooseMove(decision: Decision): Move | undefined {
  const { ruleset, view, forms } = decision;
  if (ruleset.rules.progress(view).turn > 0) return bestMove(decision);
  const placement = placementFor(decision);
  return placement && moveFor(forms, placement);
}

function styleFor({ ruleset, kind }: PlayerOptions): Style | undefined {
  if (typeof kind !== "string") return kind;
  return kind === "random" ? undefined : styleOf(ruleset, kind);
}

/** A player for one seat of one game. */
export function computerPlayer(options: PlayerOptions): ComputerPlayer {
  const { ruleset, seat } = options;
  const style = styleFor(options);
  return (view, seed) => {
    const forms = ruleset.rules.forms(view);
    const ready = forms.find(({ verb }) => verb === "ready");
    if (ready) {
      const force = chooseForce(ruleset, view, options.force, seededRandom(seed));
      const values = style?.deploys ? [force, "by hand"] : [force];
      return present(moveFor(forms, { form: ready.id, values }), "a ready-made force to be accepted");
    }
    if (!style) return randomMove(forms, seed);
    return chooseMove({ ruleset, seat, view, forms, style, random: seededRandom(seed) }) ?? moveOn(forms, seed);
  };
}
