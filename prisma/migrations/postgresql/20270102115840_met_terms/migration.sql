-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "wantsTerms" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "MetTerms" (
    "playerId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "names" TEXT NOT NULL,

    CONSTRAINT "MetTerms_pkey" PRIMARY KEY ("playerId","system")
);

-- AddForeignKey
ALTER TABLE "MetTerms" ADD CONSTRAINT "MetTerms_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
