-- CreateTable
CREATE TABLE "ImportPage" (
    "leagueId" INTEGER NOT NULL,
    "firstNumber" INTEGER NOT NULL,
    "importNumber" INTEGER NOT NULL,
    "meetings" TEXT NOT NULL,
    "details" TEXT NOT NULL,

    CONSTRAINT "ImportPage_pkey" PRIMARY KEY ("leagueId","firstNumber")
);

-- AddForeignKey
ALTER TABLE "ImportPage" ADD CONSTRAINT "ImportPage_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
