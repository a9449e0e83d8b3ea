-- CreateTable
CREATE TABLE "OfferedCrop" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "modelId" INTEGER NOT NULL,
    "photoId" TEXT NOT NULL,
    "bytes" BLOB NOT NULL,
    "thumbnail" BLOB NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "OfferedCrop_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "HangarModel" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HiddenPhoto" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "modelId" INTEGER NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "unitName" TEXT NOT NULL,
    CONSTRAINT "HiddenPhoto_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PhotosOff" (
    "guildId" TEXT NOT NULL PRIMARY KEY
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Photo" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" INTEGER NOT NULL,
    "bytes" BLOB NOT NULL,
    "thumbnail" BLOB NOT NULL,
    "modelId" INTEGER NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Photo_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Photo" ("bytes", "id", "playerId") SELECT "bytes", "id", "playerId" FROM "Photo";
DROP TABLE "Photo";
ALTER TABLE "new_Photo" RENAME TO "Photo";
CREATE INDEX "Photo_playerId_idx" ON "Photo"("playerId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "OfferedCrop_photoId_key" ON "OfferedCrop"("photoId");

-- CreateIndex
CREATE INDEX "OfferedCrop_modelId_idx" ON "OfferedCrop"("modelId");

-- CreateIndex
CREATE INDEX "OfferedCrop_expiresAt_idx" ON "OfferedCrop"("expiresAt");

-- CreateIndex
CREATE INDEX "HiddenPhoto_playerId_idx" ON "HiddenPhoto"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "HiddenPhoto_guildId_playerId_modelId_key" ON "HiddenPhoto"("guildId", "playerId", "modelId");
