import { GROUNDS, type Ground } from "../engine/board/map.js";
import type { Area, Scene, Token } from "../engine/core/scene.js";
import { count } from "../engine/text/words.js";

/** The grounds on the map, each with its effect if the scene gives one. */
export function groundsInPlay(scene: Scene): { ground: Ground; effect?: string }[] {
  const present = new Set(scene.ground.flat());
  return GROUNDS.filter((ground) => present.has(ground)).map((ground) => ({
    ground,
    effect: scene.legend.find((entry) => entry.ground === ground)?.effect,
  }));
}

export function healthInWords({ left, full, text }: Token["health"]): string {
  return text ?? `${left} of ${count(full, "hit")} left`;
}

export function areaInWords({ label, where, purpose }: Area): string {
  return `${label} (${where}): ${purpose}`;
}
