import { loadRoll } from "../../games/saved/rolls.js";
import { openExplain, turnHelp } from "../handlers/explain.js";
import { declareReady, openForceModal, takeNamedForce, takeSavedForce, typeForce } from "../handlers/force.js";
import { editForce, pressOnRecruit } from "../handlers/force-edits.js";
import { listGames, showRequest } from "../handlers/game-list.js";
import { pressOnMap, pressOnServerMap } from "../handlers/maps.js";
import { moveHere } from "../handlers/move-here.js";
import { pressOnOdds } from "../handlers/odds.js";
import { applyPreset, pressOnOrders } from "../handlers/orders.js";
import { pressOnOwnData } from "../handlers/own-data.js";
import { openHand, openPanel, openRecap, openTextBoard, pressOnForm, pressOnSuggestion } from "../handlers/panel.js";
import { pressOnQueue, removeFromQueue, showQueue } from "../handlers/queue.js";
import { plainRoll, rollAgain } from "../handlers/quick-rolls.js";
import { sendLog, stepReplay } from "../handlers/replay.js";
import { acceptRequest, ask, chooseRemedy, declineRequest, keepGameOpen } from "../handlers/requests.js";
import { askOfGame, showRule } from "../handlers/rules.js";
import { nameFieldedForce, pressOnForces, pressOnSavedForce } from "../handlers/saved-forces.js";
import { addComputer, askForRematch, concede, confirmConcession, join } from "../handlers/seats.js";
import { offerUndo, undo } from "../handlers/undo.js";
import { showUnit } from "../handlers/unit-card.js";
import { type Call, checkInsideServer } from "../interaction/call.js";
import { pressLeague } from "../league/presses.js";
import { type Control, parseControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";

/** How the id begins of each control that may open a modal. `press` lets no other open one. */
const MODAL_OPENERS = ["type|", "name|", "rename|", "map|edit|", "our map|edit|", "forces|edit|", "my force|edit|"];

/** The controls that answers outside the app's servers can have. A person's own data is theirs wherever they ask. */
const WORK_OUTSIDE_SERVERS: readonly Control[0][] = [
  "again",
  "odds",
  "unit card",
  "roll",
  "saved",
  "rule",
  "rules",
  "help",
  "my data",
];

/** These change no game, and are not deferred for arriving late, as a modal can only be a first answer. */
export function opensModal(id: string): boolean {
  return MODAL_OPENERS.some((start) => id.startsWith(start));
}

/** `typed` is the text of a modal that has been submitted. */
export async function press(call: Call, id: string, typed = ""): Promise<Reply> {
  const control = parseControl(id);
  if (!WORK_OUTSIDE_SERVERS.includes(control[0])) checkInsideServer(call);
  const reply = await dispatch(call, control, typed);
  if (reply.as === "modal" && !opensModal(id)) throw new Error(`${id} opens a modal, so add it to MODAL_OPENERS`);
  return reply;
}

/** Anybody can press a public button, so each of these acts for whoever pressed it, or refuses them. */
async function dispatch(call: Call, control: Control, typed: string): Promise<Reply> {
  if (control[0] === "league") return pressLeague(call, control);

  const where = { gameId: control[1] };
  switch (control[0]) {
    case "join":
      return join(call, where);
    case "seat":
      return join(call, where, control[2]);
    case "rematch":
      return askForRematch(call, where.gameId);
    case "computer":
      return addComputer(call, where, control[2]);
    case "panel":
      return openPanel(call, where, control[2]);
    case "do":
    case "sure":
      return pressOnForm(call, control);
    case "go":
      return pressOnSuggestion(call, control);
    case "recap":
      return openRecap(call, where, control[2]);
    case "queue":
      return showQueue(call, where, control[2]);
    case "plan":
      return pressOnQueue(call, control);
    case "unqueue":
      return removeFromQueue(call, where, control[3], control[2]);
    case "hand":
      return openHand(call, where, control[2]);
    case "explain":
      return openExplain(call, control);
    case "help":
      return turnHelp(call, control);
    case "text":
      return openTextBoard(call, where);
    case "orders":
      return pressOnOrders(call, where, control.slice(2));
    case "preset":
      return applyPreset(call, where, control[2]);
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
    case "games":
      return { as: "panel", ...(await listGames(call, control[1], control[2])) };
    case "request":
      return showRequest(call, control[1], control[2]);
    case "agree":
      return acceptRequest(call, where, { number: control[2] });
    case "decline":
      return declineRequest(call, where, { number: control[2] });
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
    case "recruit":
    case "rename":
    case "renamed":
      return pressOnRecruit(call, control, typed);
    case "type":
      return openForceModal(call, where);
    case "typed":
      return typeForce(call, where, typed);
    case "ready":
      return declareReady(call, where, control.slice(3).map(String), control[2]);
    case "rule":
      return showRule(call.rulebooks, control[1]);
    case "rules":
      return askOfGame(call.rulebooks, control[1], control[2], control[3]);
    case "again":
      return rollAgain(call, control.slice(1));
    case "odds":
      return pressOnOdds(call, control.slice(1));
    case "unit card":
      return showUnit(call, { system: control[1], name: control[2] });
    case "roll":
      return plainRoll(call, control[1]);
    case "saved":
      return press(call, await loadRoll(call.games, control[1]));
  }
}
