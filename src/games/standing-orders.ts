import { theOneNamed } from "../engine/names.js";
import type { OrderTopic } from "../engine/orders.js";
import { onlyOne, piecesNamed } from "../engine/pieces.js";
import { Refusal } from "../engine/refusal.js";
import type { Piece } from "../engine/ruleset.js";
import { type Games, loadLiveGame, requireChair, type Where } from "./game.js";
import type { Person } from "./players.js";
import { loadPlayerSitting, type PlayerSitting, playerSitting, type Sitting } from "./sitting.js";

/** The setting that withdraws an order, so that the default or the general order applies again. */
export const NO_ORDER = { id: "default", label: "Back to the default" };

export interface TypedOrder {
  readonly topic: string;
  readonly setting: string;
  readonly unit?: string;
}

export function topicNamed({ ruleset }: Sitting, name: string): OrderTopic {
  return theOneNamed(name, ruleset.orders, ({ label, id }) => [label, id], "something that an order can cover");
}

export function ownPieces({ ruleset, view, seat }: PlayerSitting): Piece[] {
  return ruleset.rules.pieces(view).filter((piece) => piece.seat === seat);
}

function tagFor(sitting: PlayerSitting, topic: OrderTopic, name: string): string {
  if (!topic.perUnit) throw new Refusal(`A ${topic.label} order is for your whole side. Leave the unit out.`);
  const pieces = ownPieces(sitting);
  if (pieces.length === 0) throw new Refusal("You have no units yet. Give orders to one once your force is ready.");
  const piece = onlyOne(name, piecesNamed(name, pieces));
  return (piece ?? theOneNamed(name, pieces, ({ tag }) => [tag], "one of your units")).tag;
}

/** Orders are kept apart from the game's state, so giving one tells nobody and makes no button stale. */
export async function giveOrder(games: Games, where: Where, person: Person, typed: TypedOrder): Promise<PlayerSitting> {
  const game = await loadLiveGame(games, where);
  const sitting = playerSitting(game, requireChair(game, person));
  const topic = topicNamed(sitting, typed.topic);
  const { id: setting } = theOneNamed(
    typed.setting,
    [...topic.settings, NO_ORDER],
    ({ id, label }) => [id, label],
    `a setting for ${topic.label}`,
  );
  const unit = typed.unit === undefined ? "" : tagFor(sitting, topic, typed.unit);
  const key = { gameId: game.id, seatIndex: sitting.seat, topic: topic.id, unit };
  if (setting === NO_ORDER.id) await games.db.standingOrder.deleteMany({ where: key });
  else
    await games.db.standingOrder.upsert({
      where: { gameId_seatIndex_topic_unit: key },
      create: { ...key, setting },
      update: { setting },
    });
  games.onChanged(game.id);
  return loadPlayerSitting(games, { gameId: game.id }, person);
}
