import { Refusal } from "../../engine/basics/refusal.js";
import { orderName, ordersFitting } from "../../engine/core/order-search.js";
import type { Piece } from "../../engine/core/ruleset.js";
import { canAsk, type OrderTopic, settingFor } from "../../engine/core/standing-orders.js";
import { allNamed, theOneNamed } from "../../engine/text/names.js";
import { onlyOne, piecesNamed } from "../../engine/text/piece-names.js";
import { listOf, quoted } from "../../engine/text/words.js";
import type { AppContext } from "../app-context.js";
import { type GameRef, requireSeat } from "../game.js";
import type { Person } from "../people/players.js";
import { loadSeatedView, type PlayerView, type SeatedView, seatedView } from "../player-view.js";
import { loadLiveGame } from "../storage/loading.js";
import { playerIdOf } from "../storage/tables/people.js";
import { type OrderChange, storeOrderChange } from "../storage/tables/standing-orders.js";

/** The setting that withdraws an order, so that the default or the general order applies again. */
export const NO_ORDER = { id: "default", label: "Back to the default" };

export const NEVER_WAIT = { id: "never wait", label: "Never wait for me", note: "every question is answered at once" };
export const DEFAULTS = { id: "defaults", label: "Back to the defaults", note: "in this game and your next" };
/** A preset sets every topic at once. */
export const PRESETS = [NEVER_WAIT, DEFAULTS] as const;

interface TypedOrder {
  /** Without a topic, the setting is a preset, or its words say which topic it is for. */
  readonly topic?: string;
  readonly setting: string;
  readonly unit?: string;
}

const MOST_LISTED = 4;

export function topicNamed({ ruleset }: PlayerView, name: string): OrderTopic {
  return theOneNamed(name, ruleset.orders, ({ label, id }) => [label, id], "something that an order can cover");
}

export function ownPieces({ ruleset, view, seat }: SeatedView): Piece[] {
  return ruleset.rules.pieces(view).filter((piece) => piece.seat === seat);
}

function tagFor(playerView: SeatedView, topic: OrderTopic, name: string): string {
  if (!topic.perUnit) throw new Refusal(`A ${topic.label} order is for your whole side. Leave the unit out.`);
  const pieces = ownPieces(playerView);
  if (pieces.length === 0) throw new Refusal("You have no units yet. Give orders to one once your force is ready.");
  const piece = onlyOne(name, piecesNamed(name, pieces));
  return (piece ?? theOneNamed(name, pieces, ({ tag }) => [tag], "one of your units")).tag;
}

function orderMeant(
  playerView: PlayerView,
  typed: TypedOrder,
): { readonly topic: OrderTopic; readonly setting?: string } {
  const topic = typed.topic === undefined ? undefined : topicNamed(playerView, typed.topic);
  if (topic && allNamed(typed.setting, [NO_ORDER], ({ id, label }) => [id, label]).length > 0) return { topic };
  const fitting = ordersFitting(topic ? [topic] : playerView.ruleset.orders, typed.setting);
  const [only, another] = fitting;
  if (only && !another) return { topic: only.topic, setting: only.setting.id };
  if (only) {
    const names = fitting.slice(0, MOST_LISTED).map((order) => `“${orderName(order)}”`);
    throw new Refusal(`${quoted(typed.setting)} could be ${listOf(names, "or")}. Say which.`);
  }
  if (!topic)
    throw new Refusal(`${quoted(typed.setting)} is no order in ${playerView.ruleset.name}. /orders lists them.`);
  const { id } = theOneNamed(typed.setting, topic.settings, (each) => [each.id], `a setting for ${topic.label}`);
  return { topic, setting: id };
}

/** Returns the changes after which no question waits for the player. Orders that never ask stay as they are. */
export function neverWaitChanges({ ruleset, own, seat }: SeatedView): OrderChange[] {
  return ruleset.orders.flatMap((topic) => {
    const forUnits = own.orders
      .filter((order) => order.topic === topic.id && order.unit !== undefined && canAsk(topic, order.setting))
      .map(({ unit }) => ({ topic: topic.id, unit }));
    const isAsking = canAsk(topic, settingFor(own.orders, seat, topic));
    return [...forUnits, ...(isAsking ? [{ topic: topic.id, setting: topic.unasked }] : [])];
  });
}

function resetChanges({ ruleset, own }: SeatedView): OrderChange[] {
  const forUnits = own.orders.filter(({ unit }) => unit !== undefined).map(({ topic, unit }) => ({ topic, unit }));
  return [...forUnits, ...ruleset.orders.map(({ id }) => ({ topic: id }))];
}

/** Refuses an order that can't be given. */
export function orderChangesFor(playerView: SeatedView, typed: TypedOrder): OrderChange[] {
  const [preset] = typed.topic === undefined ? allNamed(typed.setting, PRESETS, ({ id, label }) => [id, label]) : [];
  if (preset && typed.unit !== undefined)
    throw new Refusal(`“${preset.label}” is for your whole side. Leave the unit out.`);
  if (preset) return preset === NEVER_WAIT ? neverWaitChanges(playerView) : resetChanges(playerView);
  const { topic, setting } = orderMeant(playerView, typed);
  return [{ topic: topic.id, setting, unit: typed.unit && tagFor(playerView, topic, typed.unit) }];
}

/** Orders are kept apart from the game's state, so giving one tells nobody and makes no button stale. */
export async function giveOrder(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  typed: TypedOrder,
): Promise<SeatedView> {
  const game = await loadLiveGame(app, gameRef);
  const playerView = seatedView(game, requireSeat(game, person));
  const changes = orderChangesFor(playerView, typed);
  await app.db.$transaction(async (transaction) => {
    const { gameId, seat, ruleset } = playerView;
    const holder = { gameId, seat, ruleset, playerId: await playerIdOf(transaction, person) };
    for (const change of changes) await storeOrderChange(transaction, holder, change);
  });
  app.onChanged(game.id);
  return loadSeatedView(app, { gameId: game.id }, person);
}
