import { type OrderTopic, settingFor, settingLabel } from "../../engine/core/standing-orders.js";
import { DEFAULTS, NEVER_WAIT, NO_ORDER, neverWaitChanges, ownPieces } from "../../games/play/standing-orders.js";
import type { SeatedView } from "../../games/player-view.js";
import {
  type ActionRow,
  aroundChosen,
  button,
  buttonRows,
  type MenuEntry,
  menuRows,
  panelButton,
} from "../messages/components.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

function describeTopic({ own, seat }: SeatedView, topic: OrderTopic): string[] {
  const forUnits = own.orders.filter((order) => order.topic === topic.id && order.unit !== undefined);
  return [
    `${bold(topic.label)}: ${escapeMarkdown(settingLabel(topic, settingFor(own.orders, seat, topic)))}`,
    ...forUnits.map(({ unit, setting }) => escapeMarkdown(`↳ ${unit}: ${settingLabel(topic, setting)}`)),
  ];
}

function topicRows(playerView: SeatedView, topic: OrderTopic, unit: string): ActionRow[] {
  const { gameId, own, seat } = playerView;
  const current = settingFor(own.orders, seat, topic, unit || undefined);
  const scopes = [{ tag: "", name: "Every unit" }, ...(topic.perUnit ? ownPieces(playerView) : [])];
  const scopeEntries = scopes.map(
    ({ tag, name }): MenuEntry => ({
      label: tag ? `Only ${tag} ${name}` : name,
      control: ["orders", gameId, topic.id, tag],
      isChosen: tag === unit,
    }),
  );
  const settings = [...topic.settings, ...(unit ? [{ ...NO_ORDER, label: "Same as every unit" }] : [])];
  const settingEntries = settings.map(
    ({ id, label }): MenuEntry => ({
      label,
      note: id === topic.usual ? "the default" : undefined,
      control: ["orders", gameId, topic.id, unit, id],
      isChosen: id === current,
    }),
  );
  return [
    ...menuRows("scope", "For which unit?", scopes.length > 1 ? aroundChosen(scopeEntries, "More units…") : []),
    ...menuRows("setting", "Do what?", settingEntries),
  ];
}

function waitingNote(playerView: SeatedView): string {
  if (neverWaitChanges(playerView).length > 0)
    return "They are secret, except that one which asks you pauses the game where all can see, even if you have nothing to use.";
  const isAsked = playerView.pausedFor !== undefined && playerView.awaited.includes(playerView.seat);
  return `They are secret, and no question will wait for you${isAsked ? " after the one that is open now" : ""}.`;
}

/** `unit` is a tag, or empty for every unit. */
export function ordersScreen(playerView: SeatedView, chosen?: OrderTopic, unit = ""): Post {
  const { ruleset, gameId } = playerView;
  const topics = ruleset.orders.map(
    (topic): MenuEntry => ({
      label: topic.label,
      note: topic.trigger,
      control: ["orders", gameId, topic.id],
      isChosen: topic === chosen,
    }),
  );
  const presets = [...(neverWaitChanges(playerView).length > 0 ? [NEVER_WAIT] : []), DEFAULTS];
  return {
    blocks: [
      "Standing orders answer for you, so that play need not wait.",
      ...ruleset.orders.flatMap((topic) => describeTopic(playerView, topic)),
      subtext(waitingNote(playerView)),
      subtext(`An order that you give every unit is remembered for your next game of ${ruleset.name}.`),
    ],
    rows: [
      ...menuRows("topic", "Change an order…", topics),
      ...(chosen ? topicRows(playerView, chosen, unit) : []),
      ...buttonRows([panelButton(gameId), ...presets.map(({ id, label }) => button(label, ["preset", gameId, id]))]),
    ],
  };
}
