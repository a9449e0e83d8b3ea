-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "packedAt" TIMESTAMP(3),
ADD COLUMN     "restores" TEXT,
ADD COLUMN     "usage" TEXT;

-- AlterTable
ALTER TABLE "Snapshot" ADD COLUMN     "awaited" TEXT;

-- CreateTable
CREATE TABLE "SnapshotPack" (
    "gameId" TEXT NOT NULL,
    "firstRevision" INTEGER NOT NULL,
    "lastActedAt" TIMESTAMP(3) NOT NULL,
    "interactionIds" TEXT NOT NULL,
    "records" BYTEA NOT NULL,
    "positions" BYTEA NOT NULL,

    CONSTRAINT "SnapshotPack_pkey" PRIMARY KEY ("gameId","firstRevision")
);

-- CreateIndex
CREATE INDEX "SnapshotPack_lastActedAt_idx" ON "SnapshotPack"("lastActedAt");

-- CreateIndex
CREATE INDEX "Game_packedAt_status_idx" ON "Game"("packedAt", "status");

-- AddForeignKey
ALTER TABLE "SnapshotPack" ADD CONSTRAINT "SnapshotPack_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
