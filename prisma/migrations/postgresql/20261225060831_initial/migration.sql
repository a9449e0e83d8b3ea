-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('live', 'finished', 'cancelled', 'damaged');

-- CreateEnum
CREATE TYPE "Obstacle" AS ENUM ('deleted', 'locked', 'forbidden', 'threadless', 'removed', 'outage');

-- CreateEnum
CREATE TYPE "Standing" AS ENUM ('kept', 'undone', 'undo');

-- CreateEnum
CREATE TYPE "ComputerLevel" AS ENUM ('easy', 'hard');

-- CreateEnum
CREATE TYPE "SeasonFormat" AS ENUM ('ladder', 'roundRobin', 'swiss');

-- CreateEnum
CREATE TYPE "SeasonStage" AS ENUM ('preview', 'open', 'closed');

-- CreateEnum
CREATE TYPE "MatchStatus" AS ENUM ('challenge', 'preview', 'playing', 'reported', 'disputed', 'done', 'void');

-- CreateEnum
CREATE TYPE "MatchResult" AS ENUM ('first', 'second', 'draw', 'neither');

-- CreateEnum
CREATE TYPE "MatchSource" AS ENUM ('game', 'report', 'organiser', 'import', 'forfeit', 'bye');

-- CreateTable
CREATE TABLE "Player" (
    "id" SERIAL NOT NULL,
    "discordId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "quietFrom" INTEGER,
    "quietUntil" INTEGER,
    "awayUntil" TIMESTAMP(3),
    "awayDays" INTEGER NOT NULL DEFAULT 0,
    "awayYear" INTEGER NOT NULL DEFAULT 0,
    "wantsDirectMessages" BOOLEAN NOT NULL DEFAULT false,
    "directChannelId" TEXT,
    "directsClosedAt" TIMESTAMP(3),

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "parentId" TEXT,
    "needsThread" BOOLEAN NOT NULL DEFAULT false,
    "starterId" TEXT,
    "reopenedAt" TIMESTAMP(3),
    "obstacle" "Obstacle",
    "system" TEXT NOT NULL,
    "status" "GameStatus" NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "diceSecret" TEXT NOT NULL,
    "computerSeed" TEXT NOT NULL,
    "computerDueAt" TIMESTAMP(3),
    "clock" TEXT NOT NULL,
    "clockDueAt" TIMESTAMP(3),
    "proposals" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "damagedAt" TIMESTAMP(3),
    "fixture" TEXT,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Scenario" (
    "gameId" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "Scenario_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "gameId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "interactionId" TEXT,
    "match" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "rolls" TEXT NOT NULL,
    "standing" "Standing" NOT NULL DEFAULT 'kept',
    "seatIndex" INTEGER,
    "turn" INTEGER NOT NULL,
    "isOpen" BOOLEAN NOT NULL DEFAULT false,
    "freeFor" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("gameId","revision")
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "playerId" INTEGER,
    "computer" "ComputerLevel",
    "isInvited" BOOLEAN NOT NULL DEFAULT false,
    "step" INTEGER NOT NULL DEFAULT 0,
    "actedAt" INTEGER NOT NULL DEFAULT 0,
    "cautioned" TEXT,
    "draft" TEXT,
    "queue" TEXT,
    "force" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","index")
);

-- CreateTable
CREATE TABLE "FormerSeat" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "playerId" INTEGER,
    "mark" TEXT,
    "seatIndex" INTEGER NOT NULL,

    CONSTRAINT "FormerSeat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StandingOrder" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "setting" TEXT NOT NULL,

    CONSTRAINT "StandingOrder_pkey" PRIMARY KEY ("gameId","seatIndex","topic","unit")
);

-- CreateTable
CREATE TABLE "RememberedOrder" (
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "setting" TEXT NOT NULL,

    CONSTRAINT "RememberedOrder_pkey" PRIMARY KEY ("playerId","system","topic")
);

-- CreateTable
CREATE TABLE "Notice" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "events" TEXT NOT NULL,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("gameId","seatIndex","revision")
);

-- CreateTable
CREATE TABLE "Outbox" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT NOT NULL,
    "intent" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "lastId" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "isSuspended" BOOLEAN NOT NULL DEFAULT false,
    "directs" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SavedRoll" (
    "id" TEXT NOT NULL,
    "control" TEXT NOT NULL,

    CONSTRAINT "SavedRoll_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DefaultSystem" (
    "scopeId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "system" TEXT NOT NULL,

    CONSTRAINT "DefaultSystem_pkey" PRIMARY KEY ("scopeId")
);

-- CreateTable
CREATE TABLE "SavedForce" (
    "id" SERIAL NOT NULL,
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "draft" TEXT NOT NULL,

    CONSTRAINT "SavedForce_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ServerMap" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "drawing" TEXT NOT NULL,

    CONSTRAINT "ServerMap_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Paste" (
    "id" SERIAL NOT NULL,
    "playerId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "name" TEXT,
    "system" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Paste_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("shardId","shardCount")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("shardId","shardCount","from")
);

-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Removal_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "League" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "matchCount" INTEGER NOT NULL DEFAULT 0,
    "ratingsFrom" TIMESTAMP(3),
    "creditedUntil" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "standingsMessageId" TEXT,

    CONSTRAINT "League_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "playerId" INTEGER,
    "name" TEXT,
    "aliases" TEXT NOT NULL DEFAULT '[]',
    "isActive" BOOLEAN NOT NULL,
    "rating" TEXT,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "format" "SeasonFormat" NOT NULL,
    "rules" TEXT NOT NULL,
    "rounds" INTEGER,
    "cut" INTEGER,
    "days" INTEGER,
    "resetsRatings" BOOLEAN NOT NULL,
    "ratingsFrom" TIMESTAMP(3),
    "stage" "SeasonStage" NOT NULL,
    "round" INTEGER NOT NULL,
    "firstKnockOutRound" INTEGER,
    "deadline" TIMESTAMP(3),
    "isReminded" BOOLEAN NOT NULL DEFAULT false,
    "isHeld" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "seasonId" INTEGER NOT NULL,
    "memberId" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "cutSeed" INTEGER,
    "isDropped" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("seasonId","memberId")
);

-- CreateTable
CREATE TABLE "LeagueMatch" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "seasonId" INTEGER,
    "round" INTEGER,
    "firstId" INTEGER NOT NULL,
    "secondId" INTEGER,
    "mission" TEXT,
    "status" "MatchStatus" NOT NULL,
    "result" "MatchResult",
    "source" "MatchSource",
    "isRated" BOOLEAN NOT NULL DEFAULT false,
    "reporterId" INTEGER,
    "expiresAt" TIMESTAMP(3),
    "correction" TEXT,
    "needsGame" BOOLEAN NOT NULL DEFAULT false,
    "gameId" TEXT,
    "lineUps" TEXT,
    "playedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LeagueMatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "playerId" INTEGER,
    "act" TEXT NOT NULL,
    "reason" TEXT,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LeaguePost" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "notice" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LeaguePost_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PendingImport" (
    "id" SERIAL NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "answers" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PendingImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OrganiserRole" (
    "guildId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,

    CONSTRAINT "OrganiserRole_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_discordId_key" ON "Player"("discordId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_liveChannelId_key" ON "Game"("liveChannelId");

-- CreateIndex
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Game_computerDueAt_idx" ON "Game"("computerDueAt");

-- CreateIndex
CREATE INDEX "Game_clockDueAt_idx" ON "Game"("clockDueAt");

-- CreateIndex
CREATE INDEX "Game_status_guildId_idx" ON "Game"("status", "guildId");

-- CreateIndex
CREATE INDEX "Game_guildId_idx" ON "Game"("guildId");

-- CreateIndex
CREATE UNIQUE INDEX "Snapshot_interactionId_key" ON "Snapshot"("interactionId");

-- CreateIndex
CREATE INDEX "Seat_playerId_idx" ON "Seat"("playerId");

-- CreateIndex
CREATE INDEX "FormerSeat_playerId_idx" ON "FormerSeat"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "FormerSeat_gameId_mark_key" ON "FormerSeat"("gameId", "mark");

-- CreateIndex
CREATE INDEX "Outbox_gameId_id_idx" ON "Outbox"("gameId", "id");

-- CreateIndex
CREATE INDEX "Outbox_dueAt_idx" ON "Outbox"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "SavedForce_playerId_system_key_key" ON "SavedForce"("playerId", "system", "key");

-- CreateIndex
CREATE UNIQUE INDEX "ServerMap_guildId_key_key" ON "ServerMap"("guildId", "key");

-- CreateIndex
CREATE INDEX "Paste_expiresAt_idx" ON "Paste"("expiresAt");

-- CreateIndex
CREATE INDEX "League_dueAt_idx" ON "League"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "League_guildId_key_key" ON "League"("guildId", "key");

-- CreateIndex
CREATE INDEX "Member_playerId_idx" ON "Member"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_leagueId_playerId_key" ON "Member"("leagueId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Season_leagueId_number_key" ON "Season"("leagueId", "number");

-- CreateIndex
CREATE INDEX "Entrant_memberId_idx" ON "Entrant"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "LeagueMatch_gameId_key" ON "LeagueMatch"("gameId");

-- CreateIndex
CREATE INDEX "LeagueMatch_leagueId_playedAt_idx" ON "LeagueMatch"("leagueId", "playedAt");

-- CreateIndex
CREATE INDEX "LeagueMatch_leagueId_status_idx" ON "LeagueMatch"("leagueId", "status");

-- CreateIndex
CREATE INDEX "LeagueMatch_seasonId_round_idx" ON "LeagueMatch"("seasonId", "round");

-- CreateIndex
CREATE INDEX "LeagueMatch_firstId_idx" ON "LeagueMatch"("firstId");

-- CreateIndex
CREATE INDEX "LeagueMatch_secondId_idx" ON "LeagueMatch"("secondId");

-- CreateIndex
CREATE UNIQUE INDEX "LeagueMatch_leagueId_number_key" ON "LeagueMatch"("leagueId", "number");

-- CreateIndex
CREATE INDEX "AuditEntry_leagueId_id_idx" ON "AuditEntry"("leagueId", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_playerId_idx" ON "AuditEntry"("playerId");

-- CreateIndex
CREATE INDEX "LeaguePost_leagueId_id_idx" ON "LeaguePost"("leagueId", "id");

-- CreateIndex
CREATE INDEX "LeaguePost_dueAt_idx" ON "LeaguePost"("dueAt");

-- CreateIndex
CREATE INDEX "PendingImport_expiresAt_idx" ON "PendingImport"("expiresAt");

-- AddForeignKey
ALTER TABLE "Scenario" ADD CONSTRAINT "Scenario_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FormerSeat" ADD CONSTRAINT "FormerSeat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FormerSeat" ADD CONSTRAINT "FormerSeat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat"("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RememberedOrder" ADD CONSTRAINT "RememberedOrder_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notice" ADD CONSTRAINT "Notice_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat"("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Outbox" ADD CONSTRAINT "Outbox_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedForce" ADD CONSTRAINT "SavedForce_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Paste" ADD CONSTRAINT "Paste_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMatch" ADD CONSTRAINT "LeagueMatch_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMatch" ADD CONSTRAINT "LeagueMatch_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMatch" ADD CONSTRAINT "LeagueMatch_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMatch" ADD CONSTRAINT "LeagueMatch_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMatch" ADD CONSTRAINT "LeagueMatch_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeaguePost" ADD CONSTRAINT "LeaguePost_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PendingImport" ADD CONSTRAINT "PendingImport_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
