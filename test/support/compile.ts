import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

const TSC = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));

function compile() {
  execFileSync(process.execPath, [TSC, "--noCheck"], { stdio: "inherit" });
}

/** Tests run the compiled code, so it is brought up to date before each run. */
export default function setUp(project: TestProject) {
  compile();
  project.onTestsRerun(compile);
}
