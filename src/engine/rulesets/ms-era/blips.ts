import { present, remove } from "../../basics/lists.js";
import { formatSquare } from "../../board/square.js";
import { BLIP_TEXT, type BlipKind } from "./data/blips.js";
import type { Blip, Position, SeatView, SeenBlip, State } from "./state.js";

export function blipName({ number }: Pick<Blip, "number">): string {
  return `blip ${number}`;
}

export function blipLabel(blip: SeenBlip): string {
  return blip.kind ? `${blipName(blip)} (${blip.kind})` : blipName(blip);
}

export function blipAliases(blip: SeenBlip): string[] {
  return [String(blip.number), formatSquare(blip.at), ...(blip.kind ? blip.kind.split(" ").concat(blip.kind) : [])];
}

export function blipEffect({ scenario }: Position, kind: BlipKind): string {
  return scenario.mission.blips.effects?.[kind] ?? BLIP_TEXT[kind];
}

export function unscannedBlips(view: SeatView): SeenBlip[] {
  return view.blips.filter(({ kind }) => kind === undefined);
}

export function blipNumbered(state: State, number: number): Blip {
  return present(
    state.blips.find((blip) => blip.number === number),
    `blip ${number}`,
  );
}

export function removeBlip(state: State, number: number): void {
  remove(state.blips, blipNumbered(state, number));
}
