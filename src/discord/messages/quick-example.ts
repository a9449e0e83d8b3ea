import type { AttackKind } from "../../engine/core/attacks.js";
import type { Ruleset } from "../../engine/core/ruleset.js";

/** An example of a whole quick-roll command. It names its system, so that it means the same wherever it is sent. */
export function quickExample({ id, attacks }: Ruleset, kind: AttackKind, command: AttackKind | "odds" = kind): string {
  const kindOption = command === "odds" && kind === "melee" ? " kind:melee" : "";
  return `/${command} ${attacks.example(kind)}${kindOption} system:${id}`;
}
