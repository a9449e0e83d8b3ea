/** All ours. A game offers the largest size within its limit, and the first two of a size are the sides' defaults. */
export const READY_MADE: readonly { readonly points: number; readonly name: string; readonly draft: string }[] = [
  { points: 50, name: "Border guard", draft: "2x GM Cold District; Zaku II" },
  { points: 50, name: "Zaku patrol", draft: "Zaku II (Skilled); Zaku II with Giant bazooka; Zaku II" },
  { points: 100, name: "Federation team", draft: "GM Sniper; GM Cold District (Skilled); GM Cold District" },
  { points: 100, name: "Zeon raiders", draft: "Hy-Gogg; Dom; Zaku II (Gunnery Expert)" },
  { points: 100, name: "Gouf wing", draft: "Gouf; Zaku II (Skilled) with Giant bazooka; Zaku II (Shield)" },
  { points: 100, name: "Zaku ace", draft: "Zaku II (Ace) with Giant bazooka; Dom; Zaku II" },
  { points: 200, name: "Fire support", draft: "Guncannon; GM Sniper; GM Cold District (Ace); GM Cold District" },
  { points: 200, name: "Char's raid", draft: "Z'Gok; Hy-Gogg; 2x Zaku II" },
  { points: 300, name: "Federation", draft: "Gundam; GM Sniper; 4x GM Cold District" },
  { points: 300, name: "Zeon", draft: "Z'Gok; Gouf; Hy-Gogg; Dom; 3x Zaku II" },
];
