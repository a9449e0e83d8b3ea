-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Outbox" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT,
    "leagueId" INTEGER,
    "intent" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "formerId" INTEGER,
    "lastId" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL,
    "isSuspended" BOOLEAN NOT NULL DEFAULT false,
    "directs" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Outbox_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Outbox_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Outbox" ("attempts", "createdAt", "directs", "dueAt", "gameId", "id", "intent", "isSuspended", "lastId", "revision") SELECT "attempts", "createdAt", "directs", "dueAt", "gameId", "id", "intent", "isSuspended", "lastId", "revision" FROM "Outbox";

-- Leagues' waiting posts move to the outbox, in order. A nonce is made from an id, so every id from here on is above any
-- that either table has given out.
INSERT INTO "new_Outbox" ("id", "formerId", "leagueId", "intent", "revision", "attempts", "dueAt", "isSuspended", "createdAt")
SELECT p."id" + coalesce((SELECT "seq" FROM sqlite_sequence WHERE "name" = 'Outbox'), 0),
    p."id", p."leagueId", p."notice", 0, p."attempts", p."dueAt",
    p."dueAt" > '9000-01-01' OR EXISTS (SELECT 1 FROM "LeaguePost" q WHERE q."leagueId" = p."leagueId" AND q."attempts" > 1),
    strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now')
FROM "LeaguePost" p;
DELETE FROM sqlite_sequence WHERE "name" = 'new_Outbox';
INSERT INTO sqlite_sequence ("name", "seq")
SELECT 'new_Outbox', coalesce(sum("seq"), 0) FROM sqlite_sequence WHERE "name" IN ('Outbox', 'LeaguePost');

DROP TABLE "LeaguePost";
DROP TABLE "Outbox";
ALTER TABLE "new_Outbox" RENAME TO "Outbox";
CREATE INDEX "Outbox_gameId_id_idx" ON "Outbox"("gameId", "id");
CREATE INDEX "Outbox_leagueId_id_idx" ON "Outbox"("leagueId", "id");
CREATE INDEX "Outbox_dueAt_idx" ON "Outbox"("dueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
