import { afterEach, expect, test, vi } from "vitest";

const ANA = { id: "p1", name: "Ana", clubs: [], bests: [] };
const nobody = () => new Response(null, { status: 204 });

/** A page that has just loaded, and the requests that it makes to `answer`. */
async function freshPage(answer: (method: string) => Response | Promise<Response>) {
  const methods: string[] = [];
  vi.resetModules();
  vi.stubGlobal("fetch", async (_: string, { method = "GET" }: RequestInit) => {
    methods.push(method);
    return answer(method);
  });
  return { methods, ...(await import("./person")) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("two quick calls make one person", async () => {
  const page = await freshPage((method) => (method === "GET" ? nobody() : Response.json(ANA)));
  await Promise.all([page.ensurePerson("Ana"), page.ensurePerson("Ana")]);
  expect(page.methods).toEqual(["GET", "POST"]);
  expect(page.person.peek()).toEqual(ANA);
});

test("a person whom another tab made is not replaced", async () => {
  const answers = [nobody(), Response.json(ANA)];
  const page = await freshPage(() => answers.shift() ?? Response.error());
  expect(await page.loadPerson()).toBeNull();
  expect(await page.ensurePerson("Ben")).toEqual(ANA);
});

test("nobody is made while the server cannot say who this is", async () => {
  const page = await freshPage(() => new Response("Bad gateway", { status: 502 }));
  expect(await page.ensurePerson("Ana")).toBeNull();
  expect(page.methods).toEqual(["GET"]);
});

test("a race does not wait for a server that hangs", async () => {
  const page = await freshPage(() => new Promise(() => {}));
  vi.useFakeTimers();
  const waiting = page.ensurePerson("Ana");
  await vi.advanceTimersByTimeAsync(3_000);
  expect(await waiting).toBeNull();
});
