import type { Where } from "../../games/game.js";
import { Stale } from "../../games/game.js";
import { resumeDelivery } from "../../games/outbox/outbox.js";
import { attempt } from "../../games/play/actions.js";
import { giveOrder, topicNamed } from "../../games/play/standing-orders.js";
import { loadCatchUp } from "../../games/record/catch-up.js";
import { loadRoll } from "../../games/saved/rolls.js";
import { loadPlayerSitting, loadSitting } from "../../games/sitting.js";
import {
  declareReady,
  editForce,
  openForceModal,
  takeNamedForce,
  takeSavedForce,
  typeForce,
} from "../handlers/force.js";
import { pressOnMap, pressOnServerMap } from "../handlers/maps.js";
import { moveHere, signposted } from "../handlers/move-here.js";
import { pressOnOwnData } from "../handlers/own-data.js";
import { pressOnQueue, removeFromQueue, showQueue } from "../handlers/queue.js";
import { plainRoll, rollAgain } from "../handlers/quick-rolls.js";
import { sendLog, stepReplay } from "../handlers/replay.js";
import { agreeTo, ask, chooseRemedy, keepGameOpen, turnDown } from "../handlers/requests.js";
import { nameFieldedForce, pressOnForces, pressOnSavedForce } from "../handlers/saved-forces.js";
import { addComputer, concede, confirmConcession, join } from "../handlers/seats.js";
import { offerUndo, undo } from "../handlers/undo.js";
import { type Call, checkCanPost } from "../interaction/call.js";
import { pressLeague } from "../league/presses.js";
import { type Control, type FormControl, parseControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { replyToAttempt } from "../screens/attempt.js";
import { textBoardScreen } from "../screens/board.js";
import { recapScreen } from "../screens/catch-up.js";
import { handScreen } from "../screens/hand.js";
import { ordersScreen } from "../screens/orders.js";
import { panelScreen } from "../screens/panel.js";

/** Anybody can press a public button, so each of these acts for whoever pressed it, or refuses them. */
export async function press(call: Call, control: Control, typed = ""): Promise<Reply> {
  if (control[0] === "league") return pressLeague(call, control);
  const { games, person } = call;
  const where = { gameId: control[1] };
  switch (control[0]) {
    case "join":
      return join(call, where);
    case "seat":
      return join(call, where, control[2]);
    case "computer":
      return addComputer(call, where, control[2]);
    case "panel":
      return openPanel(call, where, control[2]);
    case "do":
    case "sure":
      return fillForm(call, control);
    case "recap":
      return openRecap(call, where);
    case "queue":
      return showQueue(call, where, control[2]);
    case "plan":
      return pressOnQueue(call, control);
    case "unqueue":
      return removeFromQueue(call, where, control[3], control[2]);
    case "hand":
      return { as: "panel", ...handScreen(await loadPlayerSitting(games, where, person)) };
    case "text":
      return { as: "private", ...textBoardScreen(await loadSitting(games, where, person)) };
    case "orders":
      return changeOrders(call, control);
    case "preset":
      return { as: "panel", ...ordersScreen(await giveOrder(games, where, person, { setting: control[2] })) };
    case "concede?":
      return confirmConcession(call, where);
    case "concede":
      return concede(call, where, true);
    case "undo?":
      return offerUndo(call, where);
    case "undo":
      return undo(call, where, { step: control[2] }, true);
    case "rewind":
      return undo(call, where, { step: control[2], number: control[3] }, true);
    case "ask":
      return ask(call, where, control[2]);
    case "agree":
      return agreeTo(call, where, { number: control[2] });
    case "decline":
      return turnDown(call, where, { number: control[2] });
    case "late":
      return chooseRemedy(call, where, control[3], control[2]);
    case "keep":
      return keepGameOpen(call, where);
    case "move":
      return moveHere(call, control[1], control[2] === "thread");
    case "replay":
      return stepReplay(call, control);
    case "log":
      return sendLog(call, where);
    case "force":
      return takeNamedForce(call, where, control[3], control[2]);
    case "own force":
      return takeSavedForce(call, where, control[3], control[2]);
    case "name":
      return nameFieldedForce(call, where);
    case "named":
      return nameFieldedForce(call, where, typed);
    case "forces":
      return pressOnForces(call, control, typed);
    case "my force":
      return pressOnSavedForce(call, control);
    case "map":
      return pressOnMap(call, control, typed);
    case "our map":
      return pressOnServerMap(call, control);
    case "my data":
      return pressOnOwnData(call, control);
    case "edit":
      return editForce(call, control);
    case "type":
      return openForceModal(call, where);
    case "typed":
      return typeForce(call, where, typed);
    case "ready":
      return declareReady(call, where, control.slice(3).map(String), control[2]);
    case "again":
      return rollAgain(call, control.slice(1));
    case "roll":
      return plainRoll(call, control[1]);
    case "saved":
      return press(call, parseControl(await loadRoll(games, control[1])));
  }
}

export async function openPanel(call: Call, where: Where, unit?: string): Promise<Reply> {
  checkCanPost(call);
  if (unit !== undefined) {
    const sitting = await loadPlayerSitting(call.games, where, call.person);
    return { as: "panel", ...(await panelScreen(sitting, { unit, withPicture: true })) };
  }
  const { sitting, catchUp } = await loadCatchUp(call.games, where, call.person);
  await resumeDelivery(call.games, sitting.gameId);
  const panel = await panelScreen(sitting, { catchUp, withPicture: true });
  return { as: "panel", ...(sitting.status === "live" ? panel : await signposted(call, panel)) };
}

export async function openRecap(call: Call, where: Where): Promise<Reply> {
  const { sitting, catchUp } = await loadCatchUp(call.games, where, call.person);
  return { as: "private", ...recapScreen(sitting, catchUp) };
}

async function fillForm(call: Call, [kind, gameId, step, page, formId, ...values]: FormControl): Promise<Reply> {
  checkCanPost(call);
  const result = await attempt(call.games, { gameId }, call, {
    step,
    isConfirmed: kind === "sure",
    choose({ forms }) {
      const form = forms.find(({ id }) => id === formId);
      if (!form) throw new Stale(gameId);
      return { form, entries: { values, typed: false } };
    },
  });
  return replyToAttempt(result, page, false);
}

async function changeOrders(
  call: Call,
  [, gameId, topic, unit, setting]: readonly [string, string, ...string[]],
): Promise<Reply> {
  const sitting =
    topic === undefined || setting === undefined
      ? await loadPlayerSitting(call.games, { gameId }, call.person)
      : await giveOrder(call.games, { gameId }, call.person, { topic, setting, unit: unit || undefined });
  return { as: "panel", ...ordersScreen(sitting, topic === undefined ? undefined : topicNamed(sitting, topic), unit) };
}
