/** All ours. The first is Red's default, and the second Blue's. */
export const READY_MADE = [
  { name: "Line Team", draft: "Breacher; Marksman; Duellist" },
  { name: "Raiders", draft: "Duellist; Grenadier; Breacher" },
  { name: "Siege Team", draft: "Bruiser; Grenadier; Breacher" },
  { name: "Scrap Crew", draft: "Salvager; Grenadier; Duellist" },
] as const;
