// A real server for the tests of one file. `make test-agents` names the program and the repository.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

export function readFromRepository(path: string): string {
  return readFileSync(join(process.env.REPOSITORY ?? ".", path), "utf8");
}

/** Gives the server's URL. It stops after the file's last test. */
export async function startServer(): Promise<string> {
  const server = spawn(
    process.env.TWELVEDEEP_PROGRAM ?? "twelvedeep-server",
    ["--port", "0", "--db", ":memory:"],
    { stdio: ["ignore", "pipe", "inherit"], env: { PATH: process.env.PATH } },
  );
  after(async () => {
    server.kill();
    await once(server, "exit");
  });
  for await (const line of createInterface(server.stdout)) {
    return line.replace("listening on ", "");
  }
  throw new Error("The server did not start.");
}
