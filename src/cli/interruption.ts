/** Returns a signal that aborts at Ctrl+C or SIGTERM. A second one of the same kind ends the process at once. */
export function interruption(signals: readonly string[] = ["SIGINT", "SIGTERM"]): AbortSignal {
  const controller = new AbortController();
  for (const signal of signals) process.once(signal, () => controller.abort());
  return controller.signal;
}

export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve())));
}
