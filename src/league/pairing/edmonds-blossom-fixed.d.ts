declare module "edmonds-blossom-fixed" {
  /** Each edge is two vertices and a whole weight. Gives each vertex's mate, or −1. */
  export default function blossom(edges: [number, number, number][], maxCardinality?: boolean): number[];
}
