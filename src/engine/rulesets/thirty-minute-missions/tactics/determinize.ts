import type { State } from "../state.js";
import type { View } from "../view.js";

/** Once both sides have deployed there are no secrets, so nothing has to be made up (TMM-G5). */
export function determinize({ own: _, sides, units, ...open }: View): State {
  const tags = [...units, ...open.wrecks].map(({ tag }) => tag);
  return { ...open, units: [...units], sides: sides.map(() => ({ stage: "deployed", tags: [...tags], plan: [] })) };
}
