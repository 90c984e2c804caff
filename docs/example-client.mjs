// Makes a room, joins it, and wins a 2x2 race. Usage: node example-client.mjs [SERVER_URL]
const server = process.argv[2] ?? "http://localhost:8015/";

const settings = { width: 2, height: 2, seed: "friday", countdownSeconds: 0 };
const created = await fetch(new URL("api/rooms", server), {
  method: "POST",
  body: JSON.stringify(settings),
});
const { code } = await created.json();

const socket = new WebSocket(new URL(`ws/rooms/${code}`, server.replace(/^http/, "ws")));
const send = (message) => socket.send(JSON.stringify(message));

socket.onopen = () => send({ type: "join", name: "Example" });
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "welcome") {
    send({ type: "start" });
  } else if (message.type === "go") {
    console.log(`Dealt ${message.boards[0]}`);
    send({ type: "move", race: message.race, seq: 0, steps: circle(message.boards[0]) });
  } else if (message.type === "results") {
    console.log(`${message.players[0].name} wins in ${message.players[0].moves} steps`);
    send({ type: "leave" });
  }
};

// Going round three times visits every 2x2 board, and the server drops the steps after the win.
function circle(board) {
  const gap = board.split(/[ /]/).indexOf("0");
  return ["ULDR", "RULD", "LDRU", "DRUL"][gap].repeat(3);
}
