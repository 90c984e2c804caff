const TIMEOUT_MS = 20_000;

/** The server said no, with one of the protocol's error codes. */
export class Refusal extends Error {
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(message);
    this.code = code;
  }
}

/** The `server_full` that an attempt met, if it met one. */
export async function refusalOf(attempt: () => Promise<unknown>): Promise<Refusal | undefined> {
  try {
    await attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal && error.code === "server_full") return error;
    throw error;
  }
}

// No connection is kept alive, so none is counted among the server's sockets or file handles.
function request(url: string, init: RequestInit = {}): Promise<Response> {
  return fetch(url, { ...init, keepalive: false, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

export async function get(url: string): Promise<{ status: number; text: string }> {
  const response = await request(url);
  return { status: response.status, text: await response.text() };
}

export async function post<Answer>(url: string, body: object, headers = {}): Promise<Answer> {
  const response = await request(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  const answer = JSON.parse((await response.text()) || "{}");
  if (!response.ok) throw new Refusal(answer);
  return answer;
}
