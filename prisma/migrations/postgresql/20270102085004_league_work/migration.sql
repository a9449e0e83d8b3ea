-- CreateEnum
CREATE TYPE "PairingCause" AS ENUM ('field', 'results');

-- DropIndex
DROP INDEX "LeagueMatch_firstId_idx";

-- DropIndex
DROP INDEX "LeagueMatch_secondId_idx";

-- AlterTable
ALTER TABLE "League" ADD COLUMN     "hasStaleRatings" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "logVersion" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "PendingImport" ADD COLUMN     "shown" TEXT;

-- AlterTable
ALTER TABLE "Season" ADD COLUMN     "needsPairing" "PairingCause";

-- CreateIndex
CREATE INDEX "LeagueMatch_firstId_status_idx" ON "LeagueMatch"("firstId", "status");

-- CreateIndex
CREATE INDEX "LeagueMatch_secondId_status_idx" ON "LeagueMatch"("secondId", "status");
