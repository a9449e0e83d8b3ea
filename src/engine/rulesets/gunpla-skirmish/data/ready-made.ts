/** Each is offered in games of its `points`, up to the next size here. The first is the author's sample (GS-G1). */
export const READY_MADE: readonly { readonly points: number; readonly name: string; readonly draft: string }[] = [
  { points: 500, name: "Ace and wingmen", draft: "Gelgoog (Ace) with Psychoframe; 2x GiNN (Rookie)" },
  { points: 500, name: "Combined arms", draft: "Artillery suit (Veteran); Union Flag (Ace); GiNN Insurgent (Rookie)" },
  { points: 500, name: "Test flight", draft: "Prototype suit (Ace) with Barrier; Union Flag (Veteran)" },
  {
    points: 500,
    name: "Raiders",
    draft: "2x GiNN Insurgent (Veteran); GiNN (Veteran) with Anti-beam coating; Union Flag (Rookie)",
  },
  { points: 250, name: "Lone ace", draft: "Gelgoog (Ace) with Psychoframe" },
  { points: 250, name: "Patrol", draft: "GiNN (Veteran); Union Flag (Rookie)" },
  { points: 250, name: "Stolen prototype", draft: "Prototype suit (Rookie)" },
  { points: 750, name: "Spearhead", draft: "Prototype suit (Ace); Gelgoog (Veteran); 2x Union Flag (Veteran)" },
  {
    points: 750,
    name: "Siege line",
    draft: "Gelgoog (Ace) with Hyper mega launcher; Artillery suit (Veteran); 2x GiNN (Veteran) with Anti-beam coating",
  },
];
