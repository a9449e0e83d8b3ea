-- AlterTable
ALTER TABLE "Game" ADD COLUMN "packedAt" DATETIME;
ALTER TABLE "Game" ADD COLUMN "restores" TEXT;
ALTER TABLE "Game" ADD COLUMN "usage" TEXT;

-- AlterTable
ALTER TABLE "Snapshot" ADD COLUMN "awaited" TEXT;

-- CreateTable
CREATE TABLE "SnapshotPack" (
    "gameId" TEXT NOT NULL,
    "firstRevision" INTEGER NOT NULL,
    "lastActedAt" DATETIME NOT NULL,
    "interactionIds" TEXT NOT NULL,
    "records" BLOB NOT NULL,
    "positions" BLOB NOT NULL,

    PRIMARY KEY ("gameId", "firstRevision"),
    CONSTRAINT "SnapshotPack_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "SnapshotPack_lastActedAt_idx" ON "SnapshotPack"("lastActedAt");

-- CreateIndex
CREATE INDEX "Game_packedAt_status_idx" ON "Game"("packedAt", "status");
