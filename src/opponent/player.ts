import seedrandom from "seedrandom";
import { present } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import type { Evaluator } from "../engine/core/tactics.js";
import { type Form, isOpen } from "../engine/forms/form.js";
import { chooseForce, type WantedForce } from "./force-choice.js";
import { bestMoves, type Move, moveFor } from "./moves.js";
import { randomMove } from "./random-player.js";
import { searchBestMove } from "./search.js";

/** The computer levels that can take a seat in a Discord game. */
export const LEVELS = ["easy", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const PLAYER_KINDS = ["random", ...LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface PlayerOptions {
  readonly ruleset: Ruleset;
  readonly kind: PlayerKind;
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

/** A player for one seat of one game. */
export function computerPlayer(options: PlayerOptions): ComputerPlayer {
  const { ruleset, kind, seat } = options;
  let evaluator: Evaluator<unknown> | undefined;

  function inBattle(view: unknown, forms: readonly Form[], seed: string): Move | undefined {
    evaluator ??= ruleset.tactics.evaluator(view);
    if (kind === "hard") return searchBestMove({ ruleset, evaluator, seat }, view, seed);
    return bestMoves(forms, evaluator.candidates(view, "plain"), 1)[0];
  }

  return (view, seed) => {
    const forms = ruleset.rules.forms(view);
    const ready = forms.find(({ verb }) => verb === "ready");
    if (ready) {
      const values = [chooseForce(ruleset, view, options.force, seedrandom.alea(seed))];
      return present(moveFor(forms, { form: ready.id, values }), "a ready-made force to be accepted");
    }
    if (kind === "random") return randomMove(forms, seed);
    const isSettingUp = ruleset.rules.progress(view).turn === 0;
    return (isSettingUp ? undefined : inBattle(view, forms, seed)) ?? moveOn(forms, seed);
  };
}
