import { GROUNDS, type Ground, type Scene } from "../engine/scene.js";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The grounds on the map, each with its effect if the scene gives one. */
export function groundsInPlay(scene: Scene): { ground: Ground; effect?: string }[] {
  const present = new Set(scene.ground.flat());
  return GROUNDS.filter((ground) => present.has(ground)).map((ground) => ({
    ground,
    effect: scene.legend.find((entry) => entry.ground === ground)?.effect,
  }));
}

/** Rounding never turns a long shot into 0% or a near thing into 100%. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return "<1%";
  if (percent === 100 && chance < 1) return ">99%";
  return `${percent}%`;
}
