import { parentPort } from "node:worker_threads";
import { decide, type Situation } from "./thought.js";

// The entry point of the thread that `ThinkingThread` starts. An error ends the thread, and is reported there.
parentPort?.on("message", (situation: Situation) => parentPort?.postMessage(decide(situation)));
