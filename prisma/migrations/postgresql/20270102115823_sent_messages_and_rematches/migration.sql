-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "rematchOf" TEXT;

-- CreateTable
CREATE TABLE "SentMessage" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "gameId" TEXT,
    "leagueId" INTEGER,
    "topic" TEXT,
    "number" INTEGER,
    "json" TEXT NOT NULL,
    "lastRowId" INTEGER NOT NULL,
    "canGrow" BOOLEAN NOT NULL,
    "editDueAt" TIMESTAMP(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "sentAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SentMessage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SentMessage_gameId_idx" ON "SentMessage"("gameId");

-- CreateIndex
CREATE INDEX "SentMessage_leagueId_idx" ON "SentMessage"("leagueId");

-- CreateIndex
CREATE INDEX "SentMessage_editDueAt_idx" ON "SentMessage"("editDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Game_rematchOf_key" ON "Game"("rematchOf");

-- AddForeignKey
ALTER TABLE "SentMessage" ADD CONSTRAINT "SentMessage_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SentMessage" ADD CONSTRAINT "SentMessage_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
