// A client that openapi-typescript makes from openapi.yaml. It must need no cast.
import assert from "node:assert/strict";
import { test } from "node:test";

import createClient from "openapi-fetch";
import ts from "typescript";

import type { components, paths } from "./api.js";
import { readFromRepository, startServer } from "./server.js";

const client = createClient<paths>({ baseUrl: await startServer() });

async function newGame(): Promise<components["schemas"]["Reply"]> {
  const body = { class: "rogue", seed: 7, max_turns: 200 } satisfies components["schemas"]["NewGame"];
  const { data } = await client.POST("/games", { body });
  assert(data);
  return data;
}

test("a game is played to its end from its legal actions, exported and imported", async () => {
  let { id, state } = await newGame();
  const params = { path: { id } };
  while (state.status === "playing") {
    const action = state.legal_actions?.[state.turn % state.legal_actions.length];
    assert(action);
    const body = { ...action, if_turn: state.turn };
    const { data, error } = await client.POST("/games/{id}/actions", { params, body });
    assert(data, error?.error.message);
    state = data.state;
  }
  assert.equal(state.summary?.turns, state.turn);

  const replay = await client.GET("/games/{id}/replay", { params });
  assert(replay.data);
  const imported = await client.POST("/games", { body: replay.data });
  assert.deepEqual(imported.data?.state, state);
  const log = await client.GET("/games/{id}/log", { params: { ...params, query: { limit: 2 } } });
  assert.deepEqual(log.data?.entries.map((entry) => entry.seq), [0, 1]);
});

test("a request needs only its required fields, and errors are typed", async () => {
  const { data } = await client.POST("/games", { body: { class: "cleric" } });
  assert(data);
  const params = { path: { id: data.id } };
  const fork = await client.POST("/games/{id}/forks", { params });
  assert.equal(fork.data?.state.player?.hp, data.state.player?.hp);
  const stale = await client.POST("/games/{id}/actions", { params, body: { type: "wait", if_turn: 5 } });
  assert.equal(stale.error?.error.code, "stale_turn");
  assert.equal(stale.error?.state?.turn, 0);
  const batch = await client.POST("/batch", {
    body: {
      steps: [
        { game: data.id, action: { command: "turn left" } },
        { game: data.id, action: { type: "use", item: 19 } },
      ],
    },
  });
  const results = batch.data?.results.map((each) => ("error" in each ? each.error.code : each.state.turn));
  assert.deepEqual(results, [1, "no_item"]);
  const text = await client.GET("/games/{id}", { params: { ...params, query: { format: "text" } }, parseAs: "text" });
  assert(text.data?.startsWith(`Game ${data.id}`));
  const list = await client.GET("/games", { params: { query: { status: "playing" } } });
  assert(list.data?.games.some((game) => game.id === data.id));
  assert.equal((await client.DELETE("/games/{id}", { params })).data?.deleted, true);
  assert.equal((await client.GET("/rules")).data?.classes.length, 4);
  const tools = await client.POST("/mcp", { body: { jsonrpc: "2.0", id: 1, method: "tools/list" } });
  assert(tools.data && "result" in tools.data);
});

test("the types refuse what the server refuses", async () => {
  // @ts-expect-error: there is no such class
  const { error } = await client.POST("/games", { body: { class: "bard" } });
  assert.equal(error?.error.code, "invalid_value");
});

test("this file has no cast", () => {
  const source = readFromRepository("tests/agents/typescript/generated.test.ts");
  const visit = (node: ts.Node): void => {
    const isCast = ts.isAssertionExpression(node) || ts.isNonNullExpression(node);
    assert(!isCast && node.kind !== ts.SyntaxKind.AnyKeyword, `at character ${node.pos}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("generated.test.ts", source, ts.ScriptTarget.Latest));
});
