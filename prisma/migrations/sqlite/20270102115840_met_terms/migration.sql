-- CreateTable
CREATE TABLE "MetTerms" (
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "names" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "system"),
    CONSTRAINT "MetTerms_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "wantsTerms" BOOLEAN NOT NULL DEFAULT true;
