import { Caddy } from "./support/caddy";
import { Postgres } from "./support/postgres";
import { boardOf, join, QUICK, resultRows, startRace } from "./support/room";
import { freePort, type Server } from "./support/server";
import { pressSteps } from "./support/solve";
import { test as base, expect } from "./support/test";

const DATABASE_AWAY = "The database cannot be reached just now.";

interface Cluster {
  postgres: Postgres;
  nodes: [Server, Server];
  url: string;
}

/** What docker-compose.cluster.yml starts, as processes. */
const test = base.extend<{ cluster: Cluster }>({
  baseURL: undefined,
  cluster: async ({ startServer }, use) => {
    const postgres = new Postgres(await freePort());
    const caddy = new Caddy(await freePort());
    try {
      await postgres.run("start");
      const variables = { FIFTEEN_DATABASE: postgres.url, FIFTEEN_TRUSTED_PROXIES: "127.0.0.1" };
      const nodes = await Promise.all([startServer(variables), startServer(variables)]);
      await caddy.start(nodes);
      await use({ postgres, nodes, url: caddy.url });
    } finally {
      await Promise.all([caddy.dispose(), postgres.dispose()]);
    }
  },
});

async function socketsOf(node: Server): Promise<number> {
  const metrics = await (await fetch(`${node.url}metrics`)).text();
  return Number(/^fifteen_sockets (\S+)/m.exec(metrics)?.[1]);
}

test("behind Caddy, a race outlasts its node's stop and the database's absence", async ({
  page: ana,
  newVisitor,
  cluster: { postgres, nodes, url },
}) => {
  await expect(await ana.request.get(`${nodes[0].url}nodes/ready`)).toBeOK();
  expect((await ana.request.get(`${url}nodes/ready`)).status()).toBe(404);

  const link = `${url}r/${await nodes[0].createRoom(QUICK)}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await startRace(ana, ben);
  await pressSteps(ben, "DU");
  const sockets = await Promise.all(nodes.map(socketsOf));
  expect([...sockets].sort(), "one node has both sockets, and none is relayed").toEqual([0, 2]);

  await nodes[sockets[0] ? 0 : 1].kill("SIGTERM");
  await pressSteps(ben, "L");
  await expect(boardOf(ana, "Ben")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");

  await postgres.run("stop");
  for (const racer of [ana, ben]) await expect(racer.getByText(DATABASE_AWAY)).toBeVisible();
  await pressSteps(ben, "L");
  const latecomer = await newVisitor();
  await latecomer.goto(link);
  await expect(latecomer.getByText(DATABASE_AWAY)).toBeVisible();
  await expect(ana.getByText("Ben wins in")).toHaveCount(0);

  await postgres.run("start");
  await expect(ana.getByText("Ben wins in").first()).toBeVisible();
  await expect(ana.getByText(DATABASE_AWAY)).toBeHidden();
  await pressSteps(ana, "LL");
  await expect(resultRows(ben)).toHaveText([/^1Ben you14 /, /^2Ana2/]);
  await expect(latecomer.getByLabel("Your name")).toBeVisible();
});
