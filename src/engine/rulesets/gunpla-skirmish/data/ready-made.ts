/** Each is offered in games of its `points`, up to the next size here. The first is the author's sample (GS-G1). */
export const READY_MADE: readonly { readonly points: number; readonly name: string; readonly draft: string }[] = [
  { points: 500, name: "Ace and wingmen", draft: "Gelgoog (Ace) with Psychoframe; 2x GiNN (Rookie)" },
  {
    points: 500,
    name: "Combined arms",
    draft: "Artillery suit (Veteran); 3x GiNN Insurgent (Rookie)",
  },
  { points: 500, name: "Test flight", draft: "Prototype suit (Rookie); GiNN Insurgent (Veteran) with Psychoframe" },
  { points: 500, name: "Raiders", draft: "3x Gelgoog (Rookie)" },
  { points: 250, name: "Lone ace", draft: "Gelgoog (Ace) with Psychoframe" },
  { points: 250, name: "Patrol", draft: "GiNN (Veteran); GiNN Insurgent (Rookie)" },
  { points: 750, name: "Spearhead", draft: "Prototype suit (Rookie); Gelgoog (Veteran); 2x Union Flag (Rookie)" },
  {
    points: 750,
    name: "Siege line",
    draft: "Gelgoog (Veteran) with Hyper mega launcher; Artillery suit (Rookie); 3x GiNN (Rookie)",
  },
];
