// @prisma/client is 72 MB, nearly all of it for other databases, and as a dependency it keeps its optional peers, the
// Prisma CLI and TypeScript, in a production install. So only the build needs it: the few files that the generated
// clients import are copied into dist/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const GENERATED = fileURLToPath(new URL("../dist/generated", import.meta.url));
const PACKAGE = fileURLToPath(new URL("../node_modules/@prisma/client", import.meta.url));
const COPIES = join(GENERATED, "prisma-runtime");
const RUNTIME_IMPORT = /"@prisma\/client\/runtime\/([^"]+?)(?:\.mjs)?"/g;

/** Points the compiled clients at copies of what they import from @prisma/client. */
export function copyPrismaRuntime() {
  const originals = new Set(["LICENSE"]);
  for (const name of readdirSync(GENERATED, { recursive: true }).filter((each) => each.endsWith(".js"))) {
    const path = join(GENERATED, name);
    const code = readFileSync(path, "utf8").replace(RUNTIME_IMPORT, (_, module) => {
      originals.add(`runtime/${module}.mjs`);
      return `"${relative(dirname(path), COPIES).replaceAll(sep, "/")}/${module}.mjs"`;
    });
    writeFileSync(path, code);
  }
  mkdirSync(COPIES, { recursive: true });
  for (const original of originals) copyFileSync(join(PACKAGE, original), join(COPIES, basename(original)));
}
