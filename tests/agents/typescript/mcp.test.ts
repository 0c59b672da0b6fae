// Both generations of the official MCP SDK, as clients.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as EarlierClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as EarlierStdioTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as EarlierTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";

import { readFromRepository, startServer } from "./server.js";

type Arguments = Record<string, unknown>;

interface Session {
  version: string | undefined;
  client: {
    listTools(): Promise<{ tools: { name: string }[] }>;
    callTool(call: { name: string; arguments: Arguments }): Promise<unknown>;
    getInstructions(): string | undefined;
    close(): Promise<void>;
    onerror?: (error: Error) => void;
  };
}

const url = new URL("/mcp", await startServer());

// The example configuration, with the built programs on the PATH and a home of its own.
const configuration = readFromRepository("agents/examples/mcp.json");
const home = mkdtempSync(join(tmpdir(), "twelvedeep-"));
const program = {
  ...JSON.parse(configuration).mcpServers.twelvedeep,
  env: { PATH: dirname(process.env.TWELVEDEEP_PROGRAM ?? "."), XDG_DATA_HOME: home },
};
after(async () => {
  while (existsSync(join(home, "twelvedeep/server.sock"))) await sleep(100);
  rmSync(home, { recursive: true, maxRetries: 5 });
});

test("the README and the manual give the example configuration", () => {
  for (const page of ["README.md", "docs/mcp.md"]) {
    const shown = /^\{"mcpServers".*$/m.exec(readFromRepository(page))?.[0];
    assert.deepEqual(JSON.parse(shown ?? "null"), JSON.parse(configuration));
  }
});

const identity = { name: "test", version: "1" };

async function connect(options: ConstructorParameters<typeof Client>[1], onStdio = false): Promise<Session> {
  const client = new Client(identity, options);
  await client.connect(onStdio ? new StdioClientTransport(program) : new StreamableHTTPClientTransport(url));
  return { client, version: client.getNegotiatedProtocolVersion() };
}

async function connectEarlier(): Promise<Session> {
  const client = new EarlierClient(identity);
  const transport = new EarlierTransport(url);
  await client.connect(transport);
  return { client, version: transport.protocolVersion };
}

async function startEarlier(): Promise<Session> {
  const client = new EarlierClient(identity);
  let version: string | undefined;
  const setProtocolVersion = (agreed: string) => void (version = agreed);
  await client.connect(Object.assign(new EarlierStdioTransport(program), { setProtocolVersion }));
  return { client, version };
}

async function call({ client }: Session, name: string, args: Arguments) {
  const result = CallToolResultSchema.parse(await client.callTool({ name, arguments: args }));
  const [content] = result.content;
  assert(content?.type === "text");
  return { text: content.text, failed: result.isError === true };
}

async function startGame(session: Session, args: Arguments) {
  const { text } = await call(session, "new_game", args);
  const game = /^Game ([0-9a-f-]{36})/.exec(text)?.[1];
  assert(game, text);
  return { game, text };
}

/** From the text alone: one of the commands that it offers. */
function choose(text: string, turn: number): string {
  const line = /^Commands[^:]*: (.*?)\./m.exec(text)?.[1];
  assert(line, text);
  const offered = line.split(", ").flatMap((entry) => {
    const [verb = "", choices] = entry.split(" ");
    return choices?.split("|").map((choice) => `${verb} ${choice}`) ?? [verb];
  });
  const wanted = text.includes("interact would descend") ? ["interact"] : [];
  wanted.push("attack", "explore", "travel stairs");
  const others = offered.filter((command) => /^(move|turn|wait)/.test(command));
  return wanted.find((command) => offered.includes(command)) ?? others[turn % others.length] ?? "";
}

const sessions: [string, string, () => Promise<Session>][] = [
  ["SDK 2, pinned", "2026-07-28", () => connect({ versionNegotiation: { mode: { pin: "2026-07-28" } } })],
  ["SDK 2, probing", "2026-07-28", () => connect({ versionNegotiation: { mode: "auto" } })],
  ["SDK 2, with a handshake", "2025-06-18", () => connect({ supportedProtocolVersions: ["2025-06-18"] })],
  ["SDK 2, with a handshake", "2025-03-26", () => connect({ supportedProtocolVersions: ["2025-03-26"] })],
  ["SDK 1", "2025-11-25", connectEarlier],
  ["SDK 2, probing twelvedeep-mcp", "2026-07-28", () => connect({ versionNegotiation: { mode: "auto" } }, true)],
  ["SDK 2, through twelvedeep-mcp", "2024-11-05", () => connect({ supportedProtocolVersions: ["2024-11-05"] }, true)],
  ["SDK 1, through twelvedeep-mcp", "2025-11-25", startEarlier],
];

for (const [sdk, version, open] of sessions) {
  test(`${sdk}, lists the tools and plays a game to its end in ${version}`, async (context) => {
    const session = await open();
    context.after(() => session.client.close());
    const complaints: Error[] = [];
    session.client.onerror = (error) => complaints.push(error);
    assert.equal(session.version, version);
    assert.match(session.client.getInstructions() ?? "", /new_game/);
    const { tools } = await session.client.listTools();
    assert.deepEqual(tools.map((tool) => tool.name), [
      "new_game", "list_games", "look", "act", "rules", "open_scorecard", "scorecard", "close_scorecard",
    ]);
    assert.match((await call(session, "rules", { topic: "spells" })).text, /fire_bolt/);
    await assert.rejects(call(session, "fly", {}), /no tool 'fly'/);

    let { game, text } = await startGame(session, { class: "fighter", seed: "3", max_turns: 400 });
    const refusal = await call(session, "act", { game, command: "cast fireball", detail: "full" });
    assert(refusal.failed);
    assert.match(refusal.text, /spell_not_known[^]*Commands.*wait/);

    for (let turn = 0; !text.includes("Ended ("); turn++) {
      const answer = await call(session, "act", { game, command: choose(text, turn), detail: "full" });
      assert(!answer.failed, answer.text);
      text = answer.text;
    }
    assert.match((await call(session, "look", { game })).text, /Ended \(/);
    assert.match((await call(session, "act", { game, command: "wait" })).text, /game_ended/);
    assert.match((await call(session, "list_games", {})).text, new RegExp(`^${game}`));
    assert.deepEqual(complaints, []);
  });
}

/** Never heals or dodges, so it does not win every game. Gives the last answer. */
async function playByLists(session: Session, seed: number): Promise<string> {
  let { game, text } = await startGame(session, { class: "fighter", rules: "2", seed, last_floor: 1 });
  for (let calls = 0; calls < 200 && !text.includes("Ended ("); calls++) {
    const offered = /^(Commands|Next).*/m.exec(text)?.[0] ?? "";
    const command = ["fight", "take", "explore", "descend"].find((each) => offered.includes(each)) ?? "wait";
    ({ text } = await call(session, "act", { game, commands: [command, "fight"], note: `Call ${calls}.` }));
    assert.doesNotMatch(text, /^Map/m);
  }
  return text;
}

test("lists of commands win a floor through twelvedeep-mcp, on brief answers", async (context) => {
  const session = await startEarlier();
  context.after(() => session.client.close());
  for (let seed = 1; !(await playByLists(session, seed)).includes("Ended (victory)"); seed++) {
    assert(seed < 20, "no game was won");
  }
});

test("a game that was begun elsewhere is won through the tools", async (context) => {
  const session = await connect({ versionNegotiation: { mode: "auto" } });
  context.after(() => session.client.close());
  const replay = JSON.parse(readFromRepository("tests/golden/rules-1/wizard-win.json"));
  const opening = { ...replay, actions: replay.actions.slice(0, -300), checksum: null };
  const response = await fetch(new URL("/games", url), { method: "POST", body: JSON.stringify(opening) });
  assert.equal(response.status, 201);
  const { id: game } = await response.json();
  let text = "";
  for (const command of replay.actions.slice(-300)) {
    ({ text } = await call(session, "act", { game, command }));
  }
  assert.match(text, /Ended \(victory\)/);
});
