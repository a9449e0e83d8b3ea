/** Colours that mean the same wherever they appear. Each kind of ground and each side keeps its own. */
export const PALETTE = {
  page: "#141a23",
  panel: "#212a37",
  ink: "#10151c",
  paper: "#ffffff",
  muted: "#a3b0c2",
  faint: "#4d5868",
  shadow: "#10151c4d",
  /** The colour of whatever asks for the player's attention: the awaited side, actions left, targets. */
  signal: "#ffd43b",
  /** The colour of the mission's areas and prizes. */
  objective: "#e0249a",
} as const;
