import { Game, newId } from "./game.ts";

interface Visitor {
  code: string;
  game: Game;
  player?: string | undefined;
}

const games = new Map<string, Game>();

const server: Bun.Server<Visitor> = Bun.serve({
  hostname: "127.0.0.1",
  port: Number(process.env.PORT),
  routes: {
    "/healthz": new Response("ok"),
    "/api/rooms": {
      async POST(request) {
        const { board } = (await request.json()) as { board: string };
        const code = newId();
        const publish = (type: string, fields: object) =>
          server.publish(code, JSON.stringify({ type, ...fields }));
        games.set(code, new Game(board, publish));
        return Response.json({ code }, { status: 201 });
      },
    },
    "/ws/rooms/:code": (request: Bun.BunRequest<"/ws/rooms/:code">) => {
      const { code } = request.params;
      const game = games.get(code);
      if (game && server.upgrade(request, { data: { code, game } })) return undefined;
      return new Response("No such room", { status: 404 });
    },
  },
  websocket: {
    data: {} as Visitor,
    message(socket, text) {
      const message = JSON.parse(text as string);
      const { code, game, player } = socket.data;
      switch (message.type) {
        case "move": {
          const reason = game.move(player, message);
          if (reason) socket.send(JSON.stringify({ type: "rejected", reason }));
          break;
        }
        case "join":
          socket.data.player = game.join(message.name);
          socket.subscribe(code);
          socket.send(JSON.stringify({ type: "welcome", you: socket.data.player }));
          break;
        case "start":
          game.start();
          break;
        case "stop":
          game.stop();
          break;
      }
    },
  },
});
