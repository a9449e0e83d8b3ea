-- AlterTable
ALTER TABLE "Photo" ADD COLUMN     "createdAt" TIMESTAMP(3) NOT NULL,
ADD COLUMN     "modelId" INTEGER NOT NULL,
ADD COLUMN     "sourceHash" TEXT NOT NULL,
ADD COLUMN     "thumbnail" BYTEA NOT NULL;

-- CreateTable
CREATE TABLE "OfferedCrop" (
    "id" SERIAL NOT NULL,
    "modelId" INTEGER NOT NULL,
    "photoId" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "thumbnail" BYTEA NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "OfferedCrop_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HiddenPhoto" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "modelId" INTEGER NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "unitName" TEXT NOT NULL,

    CONSTRAINT "HiddenPhoto_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PhotosOff" (
    "guildId" TEXT NOT NULL,

    CONSTRAINT "PhotosOff_pkey" PRIMARY KEY ("guildId")
);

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

-- AddForeignKey
ALTER TABLE "OfferedCrop" ADD CONSTRAINT "OfferedCrop_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "HangarModel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HiddenPhoto" ADD CONSTRAINT "HiddenPhoto_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
