import { range, sum } from "../../../../basics/lists.js";
import { memoised } from "../../../../basics/memo.js";
import { worthOfNet } from "../ace.js";
import { FACES } from "../comparison.js";
import { addNet, chancesOfFace, NEGLIGIBLE, type Totals } from "./totals.js";

/**
 * First rolls in which one side, the leader, has at least `CLEAR_LEAD` dice above the other's best. The trailer then
 * loses nothing by rerolling and loses every tie-break, so of its roll only its final best die matters.
 */

export const CLEAR_LEAD = 3;

/** The leader against one face: how many of its dice are higher, or else 0 if its best is that face, or else −1. */
type Standing = number;

interface Leader {
  readonly dice: number;
  readonly hasAce: boolean;
  /** An attacker chooses before the trailer's reroll, and a defender after it (ME-ACE-3). */
  readonly choosesFirst: boolean;
  netAt(standing: Standing): number;
  /** What it gains by a reroll, summed over six faces, if the trailer's best die ends as `face`. */
  gainAt(face: number, standing: Standing): number;
}

function standingAfterReroll(dice: number, face: number, standing: Standing, rerolled: number): Standing {
  const others = standing === dice ? standing - 1 : standing;
  return rerolled < face ? others : Math.max(0, others) + Number(rerolled > face);
}

function leaderOf({ sizes }: Totals, side: "attacker" | "defender"): Leader {
  const isAttacker = side === "attacker";
  const dice = isAttacker ? sizes.attack : sizes.defence;
  function netAt(standing: Standing): number {
    const net = isAttacker ? standing || 1 : 0 - standing;
    return net > 0 || sizes.counters ? net : 0;
  }
  const worthAt = (standing: Standing): number => (isAttacker ? 1 : -1) * worthOfNet(netAt(standing), sizes);
  const gainAt = memoised(
    (face: number, standing: Standing) =>
      sum(FACES.map((rerolled) => worthAt(standingAfterReroll(dice, face, standing, rerolled)) - worthAt(standing))),
    (face, standing) => standing * FACES.length + face,
  );
  const hasAce = isAttacker ? sizes.attackerHasAce : sizes.defenderHasAce;
  return { dice, hasAce, choosesFirst: isAttacker, netAt, gainAt };
}

/** All of the leader's rolls that have the same number of dice above a face, and the same gain from a reroll so far. */
interface Group {
  readonly above: number;
  readonly gain: number;
  /** The chance of getting this far. */
  chance: number;
  /** From here, the chances of a clear lead with which the leader would choose at once to keep, or to reroll. */
  keeps: number;
  rerolls: number;
}

/** A face's groups, by their gain and then by their dice above it. */
type Groups = Map<number, (Group | undefined)[]>;

/** The trailer's first best die, and by face, in how many of six cases its best die ends as that face. */
interface Trailer {
  readonly best: number;
  readonly chance: number;
  cases(face: number): number;
}

function addResults(
  totals: Totals,
  leader: Leader,
  face: number,
  standing: Standing,
  kept: number,
  rerolled: number,
): void {
  const wouldReroll = leader.hasAce && leader.gainAt(face, standing) > 0;
  const rerolls = leader.choosesFirst ? rerolled : Number(wouldReroll) * kept;
  addNet(totals, leader.netAt(standing), leader.choosesFirst ? kept : kept - rerolls);
  for (const die of FACES)
    addNet(totals, leader.netAt(standingAfterReroll(leader.dice, face, standing, die)), rerolls / FACES.length);
}

/**
 * Deals the leader's dice of one face to each group, and then those of the lower faces, and fills in how each
 * group ends.
 */
function deal(totals: Totals, leader: Leader, trailer: Trailer, face: number, groups: readonly Group[]): void {
  const weight = leader.hasAce && leader.choosesFirst ? trailer.cases(face) : 0;
  const next: Groups = new Map();
  const branches = groups.flatMap((group) => {
    const { above } = group;
    const standings =
      above > 0
        ? [{ standing: above, least: 0, most: leader.dice - above }]
        : [
            { standing: -1, least: 0, most: 0 },
            { standing: 0, least: 1, most: leader.dice },
          ];
    return standings.map(({ standing, least, most }) => {
      const gain = group.gain + weight * leader.gainAt(face, standing);
      const row = next.get(gain) ?? new Array<Group | undefined>(leader.dice + 1).fill(undefined);
      next.set(gain, row);
      return { group, standing, least, most, gain, row, chances: chancesOfFace(face, leader.dice - above) };
    });
  });

  const isLast = face === trailer.best;
  if (!isLast) {
    for (const { group, least, most, gain, row, chances } of branches) {
      for (let dice = least; dice <= most; dice++) {
        const above = group.above + dice;
        row[above] ??= { above, gain, chance: 0, keeps: 0, rerolls: 0 };
        row[above].chance += group.chance * (chances[dice] ?? 0);
      }
    }
    deal(
      totals,
      leader,
      trailer,
      face - 1,
      [...next.values()].flat().filter((group) => group !== undefined),
    );
  }

  for (const { group, standing, least, most, gain, row, chances } of branches) {
    const isClear = isLast && standing >= CLEAR_LEAD;
    let keeps = Number(isClear && gain <= 0);
    let rerolls = Number(isClear && gain > 0);
    for (let dice = least; dice <= most && !isLast; dice++) {
      keeps += (chances[dice] ?? 0) * (row[group.above + dice]?.keeps ?? 0);
      rerolls += (chances[dice] ?? 0) * (row[group.above + dice]?.rerolls ?? 0);
    }
    group.keeps += keeps;
    group.rerolls += rerolls;
    const chance = (group.chance * trailer.chance * trailer.cases(face)) / FACES.length;
    if (chance * (keeps + rerolls) > 0) addResults(totals, leader, face, standing, chance * keeps, chance * rerolls);
  }
}

export function addLopsidedRolls(totals: Totals, side: "attacker" | "defender"): void {
  const { attack, defence, attackerHasAce, defenderHasAce } = totals.sizes;
  const leader = leaderOf(totals, side);
  if (leader.dice < CLEAR_LEAD) return;
  const [dice, hasAce] = side === "attacker" ? [defence, defenderHasAce] : [attack, attackerHasAce];
  for (const best of range(1, 5)) {
    const chance = (best / 6) ** dice - ((best - 1) / 6) ** dice;
    if (chance < NEGLIGIBLE) continue;
    const unimproved = hasAce ? best : FACES.length;
    const cases = (face: number): number => (face > best ? Number(hasAce) : unimproved);
    deal(totals, leader, { best, chance, cases }, 6, [{ above: 0, gain: 0, chance: 1, keeps: 0, rerolls: 0 }]);
  }
}
