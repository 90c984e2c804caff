import {
  type Client,
  createEndpoint,
  createRouter,
  defineRoom,
  defineServer,
  matchMaker,
  Room,
} from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Game, type Move } from "./game.ts";

type Visitor = Client<{ userData: string | undefined }>;

// Steps travel as messages, since a state patch would show where a board is but not how it got there.
class RaceRoom extends Room<{ client: Visitor }> {
  private game!: Game;

  override onCreate({ board }: { board: string }): void {
    // There is no state to patch. Turning patches off would start a faster clock in their place.
    this.patchRate = 1000;
    this.game = new Game(board, (type, fields) => this.broadcast(type, fields));
    this.onMessage("move", (client: Visitor, move: Move) => {
      const reason = this.game.move(client.userData, move);
      if (reason) client.send("rejected", { reason });
    });
    this.onMessage("start", () => this.game.start());
    this.onMessage("stop", () => this.game.stop());
  }

  override onJoin(client: Visitor, { name }: { name?: string }): void {
    client.userData = this.game.join(name);
    client.send("welcome", { you: client.userData });
  }
}

const server = defineServer({
  greet: false,
  // Fifteen Race pings every 15 s. The default of 3 s would charge Colyseus for five times as many.
  transport: new WebSocketTransport({ pingInterval: 15_000 }),
  rooms: { race: defineRoom(RaceRoom) },
  routes: createRouter({
    health: createEndpoint("/healthz", { method: "GET" }, async () => "ok"),
    create: createEndpoint("/api/rooms", { method: "POST" }, async ({ body }) => {
      const { roomId } = await matchMaker.createRoom("race", body);
      return { code: roomId };
    }),
  }),
});

await server.listen(Number(process.env.PORT), "127.0.0.1");
