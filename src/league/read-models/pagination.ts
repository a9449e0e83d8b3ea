export interface ListPage<Item> {
  readonly items: readonly Item[];
  /** Pages count from 0. */
  readonly page: number;
  readonly pages: number;
}

export function paginate(
  total: number,
  wanted: number,
  size: number,
): { page: number; pages: number; skip: number; take: number } {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pages - 1);
  return { page, pages, skip: page * size, take: size };
}
