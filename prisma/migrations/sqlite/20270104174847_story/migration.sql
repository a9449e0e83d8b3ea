-- CreateTable
CREATE TABLE "SpokenLine" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "isWithAction" BOOLEAN NOT NULL,
    "tag" TEXT,
    "unitName" TEXT,
    "text" TEXT NOT NULL,
    CONSTRAINT "SpokenLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SpokenLine_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_FieldedModel" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "tag" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "modelId" INTEGER,
    "pilot" TEXT,
    "photoId" TEXT,
    "serviceCount" TEXT,
    "kills" INTEGER NOT NULL DEFAULT 0,
    "losses" INTEGER NOT NULL DEFAULT 0,
    "wins" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "tag"),
    CONSTRAINT "FieldedModel_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat" ("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "HangarModel" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_FieldedModel" ("gameId", "modelId", "photoId", "pilot", "playerId", "seatIndex", "tag") SELECT "gameId", "modelId", "photoId", "pilot", "playerId", "seatIndex", "tag" FROM "FieldedModel";
DROP TABLE "FieldedModel";
ALTER TABLE "new_FieldedModel" RENAME TO "FieldedModel";
CREATE INDEX "FieldedModel_serviceCount_idx" ON "FieldedModel"("serviceCount");
CREATE INDEX "FieldedModel_playerId_idx" ON "FieldedModel"("playerId");
CREATE INDEX "FieldedModel_modelId_idx" ON "FieldedModel"("modelId");
CREATE INDEX "FieldedModel_photoId_idx" ON "FieldedModel"("photoId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "SpokenLine_gameId_id_idx" ON "SpokenLine"("gameId", "id");

-- CreateIndex
CREATE INDEX "SpokenLine_playerId_id_idx" ON "SpokenLine"("playerId", "id");
