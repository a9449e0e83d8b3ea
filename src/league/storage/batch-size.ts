/** Prisma holds the thread for about 15 ms to plan a `createMany` of this many rows. */
export const ROWS_PER_INSERT = 50;
