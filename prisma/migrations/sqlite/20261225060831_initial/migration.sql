-- CreateTable
CREATE TABLE "Player" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "discordId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "quietFrom" INTEGER,
    "quietUntil" INTEGER,
    "awayUntil" DATETIME,
    "awayDays" INTEGER NOT NULL DEFAULT 0,
    "awayYear" INTEGER NOT NULL DEFAULT 0,
    "wantsDirectMessages" BOOLEAN NOT NULL DEFAULT false,
    "directChannelId" TEXT,
    "directsClosedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "parentId" TEXT,
    "needsThread" BOOLEAN NOT NULL DEFAULT false,
    "starterId" TEXT,
    "reopenedAt" DATETIME,
    "obstacle" TEXT,
    "system" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "diceSecret" TEXT NOT NULL,
    "computerSeed" TEXT NOT NULL,
    "computerDueAt" DATETIME,
    "clock" TEXT NOT NULL,
    "clockDueAt" DATETIME,
    "proposals" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "damagedAt" DATETIME,
    "fixture" TEXT
);

-- CreateTable
CREATE TABLE "Scenario" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL,
    CONSTRAINT "Scenario_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "gameId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "interactionId" TEXT,
    "match" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "rolls" TEXT NOT NULL,
    "standing" TEXT NOT NULL DEFAULT 'kept',
    "seatIndex" INTEGER,
    "turn" INTEGER NOT NULL,
    "isOpen" BOOLEAN NOT NULL DEFAULT false,
    "freeFor" INTEGER,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "revision"),
    CONSTRAINT "Snapshot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "playerId" INTEGER,
    "computer" TEXT,
    "isInvited" BOOLEAN NOT NULL DEFAULT false,
    "step" INTEGER NOT NULL DEFAULT 0,
    "actedAt" INTEGER NOT NULL DEFAULT 0,
    "cautioned" TEXT,
    "draft" TEXT,
    "queue" TEXT,
    "force" TEXT,

    PRIMARY KEY ("gameId", "index"),
    CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FormerSeat" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "playerId" INTEGER,
    "mark" TEXT,
    "seatIndex" INTEGER NOT NULL,
    CONSTRAINT "FormerSeat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FormerSeat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StandingOrder" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "setting" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seatIndex", "topic", "unit"),
    CONSTRAINT "StandingOrder_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat" ("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RememberedOrder" (
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "setting" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "system", "topic"),
    CONSTRAINT "RememberedOrder_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Notice" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "events" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seatIndex", "revision"),
    CONSTRAINT "Notice_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat" ("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Outbox" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "intent" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "lastId" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL,
    "isSuspended" BOOLEAN NOT NULL DEFAULT false,
    "directs" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Outbox_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SavedRoll" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "control" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "DefaultSystem" (
    "scopeId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "system" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SavedForce" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "draft" TEXT NOT NULL,
    CONSTRAINT "SavedForce_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ServerMap" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "drawing" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Paste" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playerId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "name" TEXT,
    "system" TEXT,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Paste_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("shardId", "shardCount")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shardId" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" DATETIME NOT NULL,
    "until" DATETIME NOT NULL,

    PRIMARY KEY ("shardId", "shardCount", "from")
);

-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "League" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "matchCount" INTEGER NOT NULL DEFAULT 0,
    "ratingsFrom" DATETIME,
    "creditedUntil" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "standingsMessageId" TEXT
);

-- CreateTable
CREATE TABLE "Member" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "playerId" INTEGER,
    "name" TEXT,
    "aliases" TEXT NOT NULL DEFAULT '[]',
    "isActive" BOOLEAN NOT NULL,
    "rating" TEXT,
    CONSTRAINT "Member_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Season" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "format" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "rounds" INTEGER,
    "cut" INTEGER,
    "days" INTEGER,
    "resetsRatings" BOOLEAN NOT NULL,
    "ratingsFrom" DATETIME,
    "stage" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "firstKnockOutRound" INTEGER,
    "deadline" DATETIME,
    "isReminded" BOOLEAN NOT NULL DEFAULT false,
    "isHeld" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" DATETIME NOT NULL,
    "closedAt" DATETIME,
    CONSTRAINT "Season_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entrant" (
    "seasonId" INTEGER NOT NULL,
    "memberId" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "cutSeed" INTEGER,
    "isDropped" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("seasonId", "memberId"),
    CONSTRAINT "Entrant_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Entrant_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LeagueMatch" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "seasonId" INTEGER,
    "round" INTEGER,
    "firstId" INTEGER NOT NULL,
    "secondId" INTEGER,
    "mission" TEXT,
    "status" TEXT NOT NULL,
    "result" TEXT,
    "source" TEXT,
    "isRated" BOOLEAN NOT NULL DEFAULT false,
    "reporterId" INTEGER,
    "expiresAt" DATETIME,
    "correction" TEXT,
    "needsGame" BOOLEAN NOT NULL DEFAULT false,
    "gameId" TEXT,
    "lineUps" TEXT,
    "playedAt" DATETIME NOT NULL,
    CONSTRAINT "LeagueMatch_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LeagueMatch_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LeagueMatch_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LeagueMatch_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LeagueMatch_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "playerId" INTEGER,
    "act" TEXT NOT NULL,
    "reason" TEXT,
    "at" DATETIME NOT NULL,
    CONSTRAINT "AuditEntry_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AuditEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LeaguePost" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "notice" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL,
    CONSTRAINT "LeaguePost_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PendingImport" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "leagueId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "answers" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PendingImport_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrganiserRole" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "roleId" TEXT NOT NULL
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
