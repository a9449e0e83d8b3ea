import { Refusal } from "../../engine/basics/refusal.js";
import { sideName } from "../../engine/basics/seat.js";
import { type Line, textsOf } from "../../engine/text/lines.js";
import { allNamed, theOnlyNamed } from "../../engine/text/names.js";
import { allNamedInPart } from "../../engine/text/own-names.js";
import type { FieldedModel } from "../hangar/model.js";
import type { SeatedView } from "../player-view.js";
import type { Speaker, SpokenLine, StoredLine } from "./lines.js";

/** Who can speak for a side, and what they are called. */

export function pilotOf(models: readonly FieldedModel[], tag: string): string | undefined {
  return models.find((model) => model.tag === tag)?.pilot;
}

/** A pilot's name is looked up and not stored with the line, so that it goes when the model's owner is erased. */
export function spokenLineOf(models: readonly FieldedModel[], { seat, speaker, text }: StoredLine): SpokenLine {
  return { seat, tag: speaker?.tag, name: speaker && (pilotOf(models, speaker.tag) ?? speaker.unitName), text };
}

/**
 * Returns the side's units that can speak, those with pilots first. In set-up there are none, as a name would give a
 * force away.
 */
export function speakersOf({ ruleset, view, seat, turn, models }: SeatedView): Speaker[] {
  if (turn === 0) return [];
  const units = ruleset.rules.pieces(view).filter((piece) => piece.seat === seat);
  const piloted = models.filter((model) => model.seat === seat && model.pilot !== undefined);
  const tags = new Set([...piloted, ...units].map(({ tag }) => tag));
  return [...tags].map((tag) => ({ tag, unitName: units.find((unit) => unit.tag === tag)?.name }));
}

/** Finds a speaker by tag, or by any part of a pilot's or a unit's name. It returns nothing for the side itself. */
export function speakerNamed(playerView: SeatedView, typed: string | undefined): Speaker | undefined {
  const side = sideName(playerView.seat);
  if (typed === undefined || typed.toLowerCase() === side.toLowerCase()) return undefined;
  if (playerView.turn === 0)
    throw new Refusal("Until the battle begins only your side can speak, as a name would give your force away.");
  const namesOf = ({ tag, unitName }: Speaker): [string, ...string[]] => {
    const names = [pilotOf(playerView.models, tag), unitName].filter((name) => name !== undefined);
    return [tag, ...names, ...names.map((name) => `${tag} ${name}`)];
  };
  const speakers = speakersOf(playerView);
  const names = speakers.map((speaker) => ({ speaker, name: namesOf(speaker).slice(1).join(" ") }));
  const [only, ...others] = allNamed(typed, speakers, namesOf).length > 0 ? [] : allNamedInPart(typed, names);
  if (only && others.length === 0) return only.speaker;
  return theOnlyNamed(typed, speakers, namesOf, "one of your units or pilots");
}

/** Returns the unit that acted, but only if the action's public `report` names it. Otherwise its line would tell more. */
export function actingSpeaker(
  before: SeatedView,
  tag: string | undefined,
  report: readonly Line[],
): Speaker | undefined {
  const words = textsOf(report).flatMap((text) => text.split(/[^\p{L}\p{N}]+/u));
  return speakersOf(before).find((speaker) => speaker.tag === tag && words.includes(tag));
}
