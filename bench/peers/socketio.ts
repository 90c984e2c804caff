import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Server } from "socket.io";
import { Game, type Move, newId } from "./game.ts";

const games = new Map<string, Game>();

const http = createServer(async (request, response) => {
  if (request.method !== "POST") return response.end("ok");
  const { board } = (await json(request)) as { board: string };
  const code = newId();
  games.set(code, new Game(board, (type, fields) => io.to(code).emit(type, fields)));
  return response.writeHead(201).end(JSON.stringify({ code }));
});

const io = new Server(http, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  const { code, name } = socket.handshake.auth;
  const game = games.get(code);
  if (!game) return void socket.disconnect(true);
  const player = game.join(name);
  socket.join(code);
  socket.on("move", (move: Move) => {
    const reason = game.move(player, move);
    if (reason) socket.emit("rejected", { reason });
  });
  socket.on("start", () => game.start());
  socket.on("stop", () => game.stop());
  socket.emit("welcome", { you: player });
});

http.listen(Number(process.env.PORT), "127.0.0.1");
