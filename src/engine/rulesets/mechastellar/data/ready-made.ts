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
  { points: 500, name: "Federation company", draft: "Gundam; Guncannon; 3x GM Sniper; 5x GM Cold District" },
  { points: 500, name: "Zeon company", draft: "Z'Gok; 3x Gelgoog; 3x Zaku II (Shield); 5x Zaku II" },
  { points: 750, name: "Federation task force", draft: "Gundam; 4x Guncannon; 3x GM Sniper; 5x GM Cold District" },
  { points: 750, name: "Zeon task force", draft: "Z'Gok; 5x Gelgoog; 8x Zaku II (Shield); 3x Zaku II" },
  { points: 1000, name: "Federation battalion", draft: "Gundam; 6x Guncannon; 6x GM Sniper; 4x GM Cold District" },
  { points: 1000, name: "Zeon battalion", draft: "Z'Gok; 7x Gelgoog; 13x Zaku II (Shield); Zaku II" },
  { points: 1500, name: "Federation army", draft: "Gundam; 9x Guncannon; 10x GM Sniper; 8x GM Cold District" },
  { points: 1500, name: "Zeon army", draft: "Z'Gok; 12x Gelgoog; 17x Zaku II (Shield)" },
];
