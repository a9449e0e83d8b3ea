-- DropForeignKey
ALTER TABLE "LeaguePost" DROP CONSTRAINT "LeaguePost_leagueId_fkey";

-- AlterTable
ALTER TABLE "Outbox" ADD COLUMN     "formerId" INTEGER,
ADD COLUMN     "leagueId" INTEGER,
ALTER COLUMN "gameId" DROP NOT NULL;

-- Leagues' waiting posts move to the outbox, in order. A nonce is made from an id, so every id from here on is above any
-- that either table has given out.
INSERT INTO "Outbox" ("id", "formerId", "leagueId", "intent", "revision", "attempts", "dueAt", "isSuspended", "createdAt")
SELECT p."id" + coalesce(pg_sequence_last_value(pg_get_serial_sequence('"Outbox"', 'id')::regclass), 0),
    p."id", p."leagueId", p."notice", 0, p."attempts", p."dueAt",
    p."dueAt" > '9000-01-01' OR EXISTS (SELECT 1 FROM "LeaguePost" q WHERE q."leagueId" = p."leagueId" AND q."attempts" > 1),
    now() AT TIME ZONE 'UTC'
FROM "LeaguePost" p;
SELECT setval(pg_get_serial_sequence('"Outbox"', 'id'), 1
    + coalesce(pg_sequence_last_value(pg_get_serial_sequence('"Outbox"', 'id')::regclass), 0)
    + coalesce(pg_sequence_last_value(pg_get_serial_sequence('"LeaguePost"', 'id')::regclass), 0), false);

-- DropTable
DROP TABLE "LeaguePost";

-- CreateIndex
CREATE INDEX "Outbox_leagueId_id_idx" ON "Outbox"("leagueId", "id");

-- AddForeignKey
ALTER TABLE "Outbox" ADD CONSTRAINT "Outbox_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
