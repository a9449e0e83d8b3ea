import { z } from "zod";
import { mapped } from "../../basics/lists.js";
import { copierOf } from "../../basics/schema-copier.js";
import type { Seat } from "../../basics/seat.js";
import { squareSchema } from "../../board/square.js";
import {
  type BattleTable,
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleTurnSchema,
  battleUnitSchema,
  sideOf,
} from "../../skirmish/battle.js";
import { type BattleView, battleView, type Seated } from "../../skirmish/battle-view.js";
import { areForcesIn } from "../../skirmish/set-up/deployment.js";
import { BLIP_KINDS, type BlipKind } from "./data/blips.js";
import { CARDS, CARRIED_CARDS, HAND_CARDS, type HandCard } from "./data/cards.js";
import { designSchema } from "./data/design.js";
import { missionDataSchema } from "./data/missions.js";
import { areFriends } from "./teams.js";

const scenarioSchema = battleScenarioSchema.extend({
  mission: missionDataSchema,
  players: z.int(),
  /** How many sides the players form: one each in a free-for-all, and one in all in co-op. */
  teams: z.int(),
  points: z.int(),

  roster: z.array(designSchema),
  coreUnit: designSchema,
  turret: designSchema,
  sheet: z.record(z.enum(CARDS), z.int()),
  blipSet: z.record(z.enum(BLIP_KINDS), z.int()),
});
export type Scenario = Readonly<z.infer<typeof scenarioSchema>>;

const unitSchema = designSchema.extend({
  ...battleUnitSchema.shape,
  /** The tag of the Transport that it rides in. A passenger's `at` is where it last stood. */
  aboard: z.string().optional(),
  isCommand: z.boolean(),
  /** The mission is about this unit, and pays for it in place of the kill reward. */
  prize: z.enum(["stolen unit", "shuttle", "mobile armour"]).optional(),
  cards: z.array(z.enum(CARRIED_CARDS)),
  damage: z.int(),
  revengeMarkers: z.int(),
  tragedies: z.int(),
  inArmourForm: z.boolean(),
  actionsLeft: z.int(),
  movesMade: z.int(),
  /** Where a Jet began its latest Move. A second Move that carries on in the same line makes a run (ME-GRID-6). */
  movedFrom: squareSchema.optional(),
  /** Water has ended its movement for this turn (ME-TERR-4). */
  isBogged: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

/** Its copies have the hidden class of a copied state's units, so a unit that arrives late does not make V8 compile the rules again. */
export const copyOfUnit = copierOf<Unit>(unitSchema.shape);

const blipSchema = z.object({ number: z.int(), at: squareSchema, kind: z.enum(BLIP_KINDS), isFaceUp: z.boolean() });
export type Blip = z.infer<typeof blipSchema>;

/** A side's score is its credits. */
const sideSchema = battleSideSchema.extend({
  plan: z.array(unitSchema),
  /** Secret: the order in which ready-made forces take their hand cards. */
  deal: z.array(z.enum(HAND_CARDS)),
  /** Secret. */
  hand: z.array(z.enum(HAND_CARDS)),
  scanned: z.array(z.int()),
  /** The mission's aims that it has met. A getaway is taking something off the board for credits (ME-WIN-5). */
  achievements: z.array(z.enum(["getaway", "shuttle shot down"])),
  /** The cost of the dearest unit lost since its last turn began (ME-EQ-16). */
  dearestLoss: z.number(),
  /** All that its units have suffered, repaired or not (ME-HOLD-7). */
  damageTaken: z.int(),
  /** Its units that have left the board other than by the mission's exit (ME-WIN-4). */
  withdrawn: z.array(z.object({ cost: z.number(), isPrize: z.boolean() })),
});
export type Side = z.infer<typeof sideSchema>;

/** What is remembered for the length of one turn. */
const turnSchema = battleTurnSchema.extend({
  /** Backup can bring a unit that costs less than this, until the side does anything else. */
  backupBelow: z.number(),
  hasFiredFunnels: z.boolean(),
  hasWorkedResources: z.boolean(),
  /** The unit whose Move has just ended. It may change form once, and then charge (ME-MOVE-4). */
  arrival: z.object({ tag: z.string(), hasChangedForm: z.boolean() }).optional(),
  /** The tags of Transform units that moved earlier and may still change form (ME-CUST-17). */
  mayChangeForm: z.array(z.string()).optional(),
});
export type Turn = z.infer<typeof turnSchema>;

const enemySchema = z.object({
  tags: battleSideSchema.shape.tags,
  /** The name of each type that has been taken from the rotation (ME-COOP-3). */
  fielded: z.array(z.string()),
  /** Those still to come. Each is drawn only as it arrives, so there is no order to keep secret (ME-SEC-4). */
  waves: z.array(z.array(designSchema)),
});
export type Enemy = z.infer<typeof enemySchema>;

export const stateSchema = battleSchema.extend({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  /** The side that the rules run in co-op. Its units have the seat `ENEMY`. */
  enemy: enemySchema.optional(),
  /** The team that defends, in a mission with roles. */
  defender: z.int().optional(),

  turn: turnSchema,

  units: z.array(unitSchema),
  passengers: z.array(unitSchema),
  blips: z.array(blipSchema),
  droppedArsenals: z.array(squareSchema),
});
export type State = z.infer<typeof stateSchema>;

export type GameTable = BattleTable<State>;

export type SeenBlip = Omit<Blip, "kind"> & { readonly kind?: BlipKind };

/** What lies on the board. Both the state and a view are one, so rules and forms share their geometry. */
export interface Position extends Pick<State, "defender"> {
  readonly scenario: Scenario;
  readonly units: readonly Unit[];
  readonly passengers: readonly Unit[];
  readonly blips: readonly SeenBlip[];
}

/** What a view adds to each side (ME-SEC-5). */
interface OpenSide extends Pick<Side, "achievements" | "scanned" | "dearestLoss" | "damageTaken" | "withdrawn"> {
  /** Unknown until every force is in. */
  readonly handSize?: number;
  /** Shown to its own team, from the same moment. */
  readonly hand?: readonly HandCard[];
}

export interface View extends BattleView<State, OpenSide>, Pick<State, "defender" | "enemy" | "droppedArsenals"> {
  readonly passengers: readonly Unit[];
  readonly blips: readonly SeenBlip[];
  readonly own?: BattleView<State>["own"] & Readonly<Pick<Side, "hand" | "deal">>;
}

export type SeatView = Seated<View>;

function isAboard({ aboard }: Unit): boolean {
  return aboard !== undefined;
}

export function viewOf(state: State, seat: Seat | undefined): View {
  const side = seat === undefined ? undefined : sideOf(state, seat);
  const plan = side?.plan ?? [];
  const areHandsDealt = areForcesIn(state.sides);

  function openSide({ achievements, scanned, dearestLoss, damageTaken, withdrawn, hand }: Side, owner: Seat): OpenSide {
    return {
      achievements,
      scanned,
      dearestLoss,
      damageTaken,
      withdrawn,
      handSize: areHandsDealt ? hand.length : undefined,
      hand: areHandsDealt && areFriends(state, owner, seat) ? hand : undefined,
    };
  }

  function seenBlip({ number, at, isFaceUp, kind }: Blip): SeenBlip {
    return { number, at, isFaceUp, kind: isFaceUp || side?.scanned.includes(number) ? kind : undefined };
  }

  const battle = battleView(state, seat, openSide);
  return Object.assign(battle, {
    defender: state.defender,
    enemy: state.enemy,
    units: plan.length > 0 ? battle.units.filter((unit) => !isAboard(unit)) : battle.units,
    passengers: plan.length > 0 ? state.passengers.concat(plan.filter(isAboard)) : state.passengers.slice(),
    blips: mapped(state.blips, seenBlip),
    droppedArsenals: state.droppedArsenals,
    own: side && battle.own && { seat: battle.own.seat, stage: side.stage, plan, hand: side.hand, deal: side.deal },
  });
}
