declare module "edmonds-blossom-fixed" {
  /** Each edge is two vertices and an integer weight. Returns the vertex that each vertex is matched with, or −1. */
  export default function blossom(edges: [number, number, number][], maxCardinality?: boolean): number[];
}
