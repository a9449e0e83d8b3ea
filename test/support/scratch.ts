import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Returns an empty folder that is deleted when the test ends, after any clean-up that is registered later. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "sortie-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
