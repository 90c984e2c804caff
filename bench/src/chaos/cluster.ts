import { Node } from "./node.ts";
import { Postgres } from "./postgres.ts";

export const NODES = 3;

export function anyOf<Item>(items: Item[], random = Math.random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("there is nothing to choose from");
  return item;
}

export class Cluster {
  readonly database = new Postgres();
  readonly nodes = Array.from({ length: NODES }, (_, index) => new Node(index + 1, this.database));

  async start(): Promise<void> {
    await this.database.start();
    await this.ready();
  }

  async ready(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  /** Whether or not that node is up. */
  anyHost(): string {
    return anyOf(this.nodes).host;
  }

  /** The node that runs the most rooms, and their codes. */
  async busiest(): Promise<{ node: Node; codes: string[] }> {
    const [most] = await this.database.query<{ url: string; codes: string[] }>(`
      SELECT url, array_agg(code) AS codes FROM leases JOIN nodes USING (epoch)
      GROUP BY url ORDER BY count(*) DESC`);
    const node = this.nodes.find(({ host }) => most && new URL(most.url).host === host);
    if (!most || !node) throw new Error("no node runs a room");
    return { node, codes: most.codes };
  }
}
