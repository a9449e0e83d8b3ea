import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { isToPlay } from "../../../skirmish/battle-view.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { allNamed, theOneNamed } from "../../../text/names.js";
import { uncutName } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { describeAbility } from "../data/abilities.js";
import { type Design, PARTS } from "../data/design.js";
import { formatDistance, type Measure } from "../data/distances.js";
import { BRAWLER } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { describeWeapon } from "../forces/design.js";
import type { Unit, View } from "../state.js";
import {
  brokenParts,
  describeDebuff,
  healthOf,
  huskLimit,
  husksOf,
  partHpLeft,
  resistanceOf,
  speedOf,
  speedPointsOf,
} from "../unit.js";

function designLines({ speed, resists, weapons, ability }: Design, measure: Measure | undefined): Line[] {
  return [
    text(dotted(`Speed ${formatDistance(speed, measure)}`, resists && `resists ${resists}`)),
    ...weapons.map((weapon) => text(describeWeapon(weapon, measure))),
    ...(ability ? [text(`${ability}: ${describeAbility(ability, measure)}.`)] : []),
  ];
}

function conditionLines(view: View, unit: Unit): Line[] {
  const conditions = [
    dotted(...PARTS.map((part) => `${part} ${partHpLeft(unit, part)}/${unit.hp[part]}`)),
    ...brokenParts(unit).map((part) => `Broken ${part}: ${describeDebuff(part, view.scenario.measure)}`),
    unit.shield !== undefined && `Phalanx shield: ${unit.shield.hp} HP`,
    unit.ability === "Bombardier" && `${count(unit.grenades, "grenade")} left`,
    unit.ability === "Battle Mechanic" && `Husks: ${husksOf(view, unit).length} of ${huskLimit(unit)}`,
    `Roy roy: ${unit.royRoy}`,
  ];
  return conditions.filter((condition) => condition !== false).map(text);
}

function boardUnitCard(view: View, unit: Unit): Line[] {
  const title = heading(dotted(uncutName(unit), sideName(unit.seat)));
  const place = dotted(formatSquare(unit.at), healthOf(unit));
  if (unit.kind === "roy roy")
    return [title, text(place), note(`It can't act. It counts for flanking, and ${unit.owner} can see what it sees.`)];
  return [
    title,
    text(dotted(place, isToPlay(view, unit.seat) && speedPointsOf(unit))),
    ...designLines({ ...unit, speed: speedOf(unit), resists: resistanceOf(unit) }, view.scenario.measure),
    ...(unit.isFloored ? [text(`Floored: standing will cost ${BRAWLER.standingCost} SP`)] : []),
    ...(unit.kind === "mecha"
      ? conditionLines(view, unit)
      : [note(`It can only move and attack, and shuts down if ${unit.owner} is wrecked.`)]),
  ];
}

export function unitCard(view: View | undefined, name: string): Line[] {
  const [unit] = allNamed(name, view?.units ?? [], ({ tag }) => [tag]);
  if (view && unit) return boardUnitCard(view, unit);
  const measure = view?.scenario.measure;
  const [wreck] = allNamed(name, view?.wrecks ?? [], ({ tag }) => [tag]);
  if (wreck) {
    const weapons = wreck.weapons.map((weapon) => text(describeWeapon(weapon, measure)));
    return [heading(dotted(uncutName(wreck), `wrecked at ${formatSquare(wreck.at)}`)), ...weapons];
  }
  const roster = view?.scenario.roster ?? ROSTER;
  const design = theOneNamed(name, roster, (each) => [each.name], "a unit on the board or the roster");
  return [
    heading(design.name),
    text(`HP: ${PARTS.map((part) => `${part} ${design.hp[part]}`).join(", ")}`),
    ...designLines(design, measure),
    note("This design is Sortie's, not the author's."),
  ];
}
