-- DropIndex
DROP INDEX "LeagueMatch_secondId_idx";

-- DropIndex
DROP INDEX "LeagueMatch_firstId_idx";

-- AlterTable
ALTER TABLE "PendingImport" ADD COLUMN "shown" TEXT;

-- AlterTable
ALTER TABLE "Season" ADD COLUMN "needsPairing" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_League" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "matchCount" INTEGER NOT NULL DEFAULT 0,
    "logVersion" INTEGER NOT NULL DEFAULT 0,
    "hasStaleRatings" BOOLEAN NOT NULL DEFAULT false,
    "ratingsFrom" DATETIME,
    "creditedUntil" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "standingsMessageId" TEXT
);
INSERT INTO "new_League" ("channelId", "creditedUntil", "dueAt", "guildId", "id", "key", "matchCount", "name", "ratingsFrom", "rules", "standingsMessageId") SELECT "channelId", "creditedUntil", "dueAt", "guildId", "id", "key", "matchCount", "name", "ratingsFrom", "rules", "standingsMessageId" FROM "League";
DROP TABLE "League";
ALTER TABLE "new_League" RENAME TO "League";
CREATE INDEX "League_dueAt_idx" ON "League"("dueAt");
CREATE UNIQUE INDEX "League_guildId_key_key" ON "League"("guildId", "key");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "LeagueMatch_firstId_status_idx" ON "LeagueMatch"("firstId", "status");

-- CreateIndex
CREATE INDEX "LeagueMatch_secondId_status_idx" ON "LeagueMatch"("secondId", "status");
