import { parentPort } from "node:worker_threads";
import { paint, type Subject } from "./painting.js";

// The entry point of the thread that `PaintingThread` starts. An error ends the thread, and is reported there.
parentPort?.on("message", (subject: Subject) => {
  // Native memory is freed only between turns of the event loop, and a busy port delivers many messages in one turn.
  setImmediate(() => parentPort?.postMessage(paint(subject)));
});
