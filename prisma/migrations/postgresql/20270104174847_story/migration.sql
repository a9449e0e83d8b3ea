-- CreateEnum
CREATE TYPE "ServiceCount" AS ENUM ('due', 'done');

-- AlterTable
ALTER TABLE "FieldedModel" ADD COLUMN     "kills" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "losses" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "serviceCount" "ServiceCount",
ADD COLUMN     "wins" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "SpokenLine" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "isWithAction" BOOLEAN NOT NULL,
    "tag" TEXT,
    "unitName" TEXT,
    "text" TEXT NOT NULL,

    CONSTRAINT "SpokenLine_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SpokenLine_gameId_id_idx" ON "SpokenLine"("gameId", "id");

-- CreateIndex
CREATE INDEX "SpokenLine_playerId_id_idx" ON "SpokenLine"("playerId", "id");

-- CreateIndex
CREATE INDEX "FieldedModel_serviceCount_idx" ON "FieldedModel"("serviceCount");

-- AddForeignKey
ALTER TABLE "SpokenLine" ADD CONSTRAINT "SpokenLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpokenLine" ADD CONSTRAINT "SpokenLine_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
