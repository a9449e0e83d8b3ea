import type { Choice } from "../../../forms/form.js";
import { dotted } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { MELEE } from "../data/figures.js";
import type { Blade, Gun } from "../data/weapons.js";
import { designOf, pilotName, profileOf, type Recruit } from "../forces/design.js";

export function describeGun({ range, shots, rapidFire, damage, pen, tag }: Gun): string {
  const volley = rapidFire > 0 ? `${shots} Shots (${shots + rapidFire} within ${range / 2}")` : `${shots} Shots`;
  return dotted(`${range}"`, volley, `${damage} damage`, pen > 0 && `PEN ${pen}`, tag);
}

export function describeBlade({ pen }: Blade): string {
  return dotted("melee", `${MELEE.damage} damage`, pen > 0 && `PEN ${pen}`);
}

export function summaryOf(design: Design): string {
  const { pilot, role, hp, guns, blade, traits } = design;
  const kit = [...[...guns, blade].map(({ name }) => name), ...traits];
  const frame = design.isDesigned && `Frame ${design.frame} design`;
  return dotted(frame, pilot > 0 ? `${pilotName(pilot)} ${role}` : role, profileOf(design), `${hp} HP`, kit.join(", "));
}

/** The cost after a refit, and then the refit's effect or else the new figures. */
export function describeRefitted(recruit: Recruit, effect?: string): string {
  const design = designOf(recruit);
  return dotted(`${design.points} points in all`, effect ?? `${profileOf(design)} · Move ${design.move}"`);
}

export function describeDesign(design: Design): Choice {
  return { value: design.name, label: design.name, note: dotted(`${design.points} points`, summaryOf(design)) };
}
