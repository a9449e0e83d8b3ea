-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_SavedRoll" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "control" TEXT NOT NULL,
    "usedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "new_SavedRoll" ("control", "id") SELECT "control", "id" FROM "SavedRoll";
DROP TABLE "SavedRoll";
ALTER TABLE "new_SavedRoll" RENAME TO "SavedRoll";
CREATE INDEX "SavedRoll_usedAt_idx" ON "SavedRoll"("usedAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Paste_playerId_idx" ON "Paste"("playerId");
