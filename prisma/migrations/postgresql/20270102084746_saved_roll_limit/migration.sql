-- AlterTable
ALTER TABLE "SavedRoll" ADD COLUMN     "usedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- CreateIndex
CREATE INDEX "Paste_playerId_idx" ON "Paste"("playerId");

-- CreateIndex
CREATE INDEX "SavedRoll_usedAt_idx" ON "SavedRoll"("usedAt");
