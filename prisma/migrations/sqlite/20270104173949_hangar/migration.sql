-- CreateTable
CREATE TABLE "HangarModel" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playerId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "tagStem" TEXT,
    "pilot" TEXT,
    "photoId" TEXT,
    CONSTRAINT "HangarModel_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "HangarModel_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ModelFigures" (
    "modelId" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "draft" TEXT NOT NULL,

    PRIMARY KEY ("modelId", "system"),
    CONSTRAINT "ModelFigures_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "HangarModel" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FieldedModel" (
    "gameId" TEXT NOT NULL,
    "seatIndex" INTEGER NOT NULL,
    "tag" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "modelId" INTEGER,
    "pilot" TEXT,
    "photoId" TEXT,

    PRIMARY KEY ("gameId", "tag"),
    CONSTRAINT "FieldedModel_gameId_seatIndex_fkey" FOREIGN KEY ("gameId", "seatIndex") REFERENCES "Seat" ("gameId", "index") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "HangarModel" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "FieldedModel_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Photo" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" INTEGER NOT NULL,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Photo_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "HangarModel_photoId_idx" ON "HangarModel"("photoId");

-- CreateIndex
CREATE UNIQUE INDEX "HangarModel_playerId_key_key" ON "HangarModel"("playerId", "key");

-- CreateIndex
CREATE INDEX "FieldedModel_playerId_idx" ON "FieldedModel"("playerId");

-- CreateIndex
CREATE INDEX "FieldedModel_modelId_idx" ON "FieldedModel"("modelId");

-- CreateIndex
CREATE INDEX "FieldedModel_photoId_idx" ON "FieldedModel"("photoId");

-- CreateIndex
CREATE INDEX "Photo_playerId_idx" ON "Photo"("playerId");
