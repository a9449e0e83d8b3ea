/** All ours. A game offers the largest size within its limit, and the first two of a size are the sides' defaults. */
export const READY_MADE: readonly { readonly points: number; readonly name: string; readonly draft: string }[] = [
  { points: 50, name: "Border guard", draft: "GM Cold District; 2x Zaku II" },
  { points: 50, name: "Zaku patrol", draft: "Zaku II (Shield) with Giant bazooka; Zaku II (Shield); Zaku II" },
  {
    points: 100,
    name: "Federation team",
    draft: "4x GM Cold District",
  },
  {
    points: 100,
    name: "Zeon raiders",
    draft: "2x Dom with Machine gun; Zaku II (Shield); Zaku II",
  },
  { points: 100, name: "Gouf wing", draft: "2x Gouf; 2x Zaku II (Shield)" },
  {
    points: 100,
    name: "Zaku ace",
    draft: "Zaku II (Ace, Shield); Zaku II (Shield); 2x Zaku II",
  },
  {
    points: 200,
    name: "Fire support",
    draft: "Guncannon; 4x GM Cold District; Zaku II",
  },
  { points: 200, name: "Char's raid", draft: "Z'Gok; Zaku II (Shield); 4x Zaku II" },
  { points: 300, name: "Federation", draft: "Gundam; 2x GM Cold District (Gunnery Expert); 2x GM Cold District" },
  { points: 300, name: "Zeon", draft: "Z'Gok; Hy-Gogg; 6x Zaku II (Shield)" },
];
