import { formatSquare, neighbours, type Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { best, present } from "../../../lists.js";
import { ASK_ME } from "../../../orders.js";
import { fullName, named, unitsOf } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import { seatsFrom } from "../../../setup/mustering.js";
import { sideOf } from "../../../views.js";
import { percent } from "../../../words.js";
import { melee, shoot, sufferBlipAttack } from "../combat/attacks.js";
import { chanceToHit, expectedNetHits } from "../combat/odds.js";
import { likelyMelee, shotAt, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { AMBUSH, BOOBYTRAP } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { canSee, isFreeFor, isSheltered } from "../movement/terrain.js";
import type { Blip, State, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { teamUnitsOf } from "../unit.js";
import { blipName } from "../view.js";
import { playCard, removeBlip } from "./bookkeeping.js";

/**
 * Ambush and Boobytrap. Every opponent with any hand card is put the same question, whatever the card,
 * so that a pause never tells the table what is held (ME-ASYNC-12).
 */

const PASS = { value: "pass", label: "Let it pass" };
/** The chance to hit that each Ambush order needs. */
const ODDS_WANTED: Readonly<Record<string, number>> = { always: 0, even: 0.5, likely: 0.75 };

/** In turn order after the active player (ME-ASYNC-13). */
function opponentsWithCards(state: State, active: Seat): Seat[] {
  return seatsFrom(active, state.sides.length).filter(
    (seat) => !areFriends(state, active, seat) && sideOf(state, seat).hand.length > 0,
  );
}

interface Ambush {
  readonly unit: Unit;
  readonly style: "shot" | "melee";
  readonly at: Square;
  readonly chance: number;
  readonly worth: number;
}

function ambushName({ unit, style }: Ambush): string {
  return `${unit.tag} ${style}`;
}

/** Every way to ambush the flipper, best first (ME-EQ-12). It turns on public facts alone. */
function possibleAmbushes(state: State, seat: Seat, flipper: Unit): Ambush[] {
  const watchers = teamUnitsOf(state, flipper.seat);
  const unseen = unitsOf(state, seat).filter(
    (unit) =>
      unit.body !== "turret" &&
      unit.prize !== "shuttle" &&
      !watchers.some((watcher) => canSee(state, watcher.at, unit.at)),
  );
  const ambushes = unseen.flatMap((unit) =>
    neighbours(state.scenario.map, flipper.at)
      .filter((at) => isFreeFor(state, unit, at))
      .flatMap((at) => ambushesFrom(state, unit, at, flipper)),
  );
  return ambushes.sort((a, b) => b.worth - a.worth);
}

function ambushesFrom(state: State, unit: Unit, at: Square, flipper: Unit): Ambush[] {
  const placed = { ...unit, at };
  const styles = (["shot", "melee"] as const).filter(
    (style) => !(style === "shot" ? whyNotShoot : whyNotMelee)(state, placed, flipper, true),
  );
  return styles.map((style) => {
    const contest =
      style === "shot" ? shotAt(state, placed, flipper, { isAmbush: true }) : likelyMelee(state, placed, flipper, true);
    const worth = expectedNetHits(contest) + (isSheltered(state, at) ? 0.001 : 0);
    return { unit, style, at, chance: chanceToHit(contest), worth };
  });
}

/** ME-CARD-7. */
export function offerAmbush(table: BattleTable, flipper: Unit, blip: Blip): void {
  for (const seat of opponentsWithCards(table.state, flipper.seat)) {
    const possible = possibleAmbushes(table.state, seat, flipper);
    const isHeld = sideOf(table.state, seat).hand.includes("Ambush");
    const answer = possible.length > 0 ? askForAmbush(table, seat, flipper, possible, isHeld) : PASS.value;
    const squares = possible.filter((ambush) => ambushName(ambush) === answer);
    if (squares.length > 0) {
      springAmbush(table, flipper, squares);
      return;
    }
    if (isHeld) table.tell(seat, { type: "card held back", card: "Ambush", enemy: named(flipper), blip: blip.number });
  }
}

/** Good odds are no reason to put the stolen unit beside its hunters (ME-ASYNC-4). */
function meetsOrder({ unit, chance }: Ambush, setting: string): boolean {
  if (unit.prize) return setting === "always";
  return chance >= (ODDS_WANTED[setting] ?? Number.POSITIVE_INFINITY);
}

function askForAmbush(
  table: BattleTable,
  seat: Seat,
  flipper: Unit,
  possible: readonly Ambush[],
  isHeld: boolean,
): string {
  const firstOfEach = possible.filter(
    (ambush, index) => possible.findIndex((each) => ambushName(each) === ambushName(ambush)) === index,
  );
  const playable = isHeld ? firstOfEach : [];
  return table.ask({
    seat,
    topic: AMBUSH,
    subject: flipper.tag,
    prompt: `${fullName(flipper)} has flipped a blip. ${isHeld ? "Spring your Ambush?" : "You hold no Ambush, but your opponent can't tell."}`,
    choices: [
      ...playable.map((ambush) => ({
        value: ambushName(ambush),
        label: `${fullName(ambush.unit)} ${ambush.style === "shot" ? "shoots" : "attacks in melee"}`,
        note: `${percent(ambush.chance)} to hit`,
      })),
      PASS,
    ],
    explained: PASS.value,
    byOrders(settingFor) {
      const ordered = playable.find((ambush) => meetsOrder(ambush, settingFor(ambush.unit.tag)));
      if (ordered) return ambushName(ordered);
      return possible.some(({ unit }) => settingFor(unit.tag) === ASK_ME) ? undefined : PASS.value;
    },
  });
}

function springAmbush(table: BattleTable, flipper: Unit, squares: readonly Ambush[]): void {
  const {
    unit,
    style,
    at: bestSquare,
  } = present(
    best(squares, ({ worth }) => worth),
    "a square for the ambush",
  );
  playCard(table, unit.seat, "Ambush");
  const answer = table.ask({
    seat: unit.seat,
    topic: AMBUSH,
    subject: `square for ${unit.tag}`,
    prompt: `Where does ${unit.tag} appear?`,
    choices: squares.map(({ at, chance }) => ({
      value: formatSquare(at),
      label: formatSquare(at),
      note: `${percent(chance)} to hit`,
    })),
    byOrders: (settingFor) =>
      settingFor(unit.tag) === ASK_ME && squares.length > 1 ? undefined : formatSquare(bestSquare),
  });
  const at = squares.find((each) => formatSquare(each.at) === answer)?.at ?? bestSquare;
  leaveTrail(table.state, { kind: "move", seat: unit.seat, path: [unit.at, at] });
  unit.at = at;
  table.announce({ type: "arrived", unit: named(unit), at });
  if (style === "shot") shoot(table, unit, flipper, { isAmbush: true });
  else melee(table, unit, flipper, "ambush");
}

/** ME-CARD-8, ME-EQ-13. Says whether the trap was sprung, in which case the blip is gone. */
export function offerBoobytrap(table: BattleTable, collector: Unit, blip: Blip): boolean {
  for (const seat of opponentsWithCards(table.state, collector.seat)) {
    const isHeld = sideOf(table.state, seat).hand.includes("Boobytrap");
    if (askForBoobytrap(table, seat, collector, blip, isHeld) !== PASS.value) {
      playCard(table, seat, "Boobytrap");
      removeBlip(table.state, blip.number);
      sufferBlipAttack(table, "boobytrap", collector, { seat });
      return true;
    }
    if (isHeld)
      table.tell(seat, { type: "card held back", card: "Boobytrap", enemy: named(collector), blip: blip.number });
  }
  return false;
}

function askForBoobytrap(table: BattleTable, seat: Seat, collector: Unit, blip: Blip, isHeld: boolean): string {
  const spring = { value: "spring", label: "Spring the Boobytrap" };
  const decision = isHeld ? "Spring your Boobytrap?" : "You hold no Boobytrap, but your opponent can't tell.";
  return table.ask({
    seat,
    topic: BOOBYTRAP,
    subject: collector.tag,
    prompt: `${fullName(collector)} reaches for the ${blip.kind} at ${blipName(blip)}. ${decision}`,
    choices: isHeld ? [spring, PASS] : [PASS],
    explained: PASS.value,
    byOrders(settingFor) {
      const setting = settingFor();
      if (setting === ASK_ME) return undefined;
      const isTriggered =
        setting === "always" ||
        (setting === "pickup" && blip.kind !== "Resources") ||
        (setting === "intel" && blip.kind === "Intel");
      return isHeld && isTriggered ? spring.value : PASS.value;
    },
  });
}
