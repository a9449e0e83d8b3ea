import type { ListPage } from "../../league/read-models/pagination.js";
import { type Button, button } from "./components.js";
import type { Control } from "./controls.js";

export function pageButtons(
  { page, pages }: Omit<ListPage<unknown>, "items">,
  control: (page: number) => Control,
): Button[] {
  return [
    ...(page > 0 ? [button(`◀ Page ${page}`, control(page - 1))] : []),
    ...(page < pages - 1 ? [button(`Page ${page + 2} of ${pages} ▶`, control(page + 1))] : []),
  ];
}
