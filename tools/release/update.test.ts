import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../scratch.fixture.ts";
import { releaseAddresses } from "./addresses.ts";
import { writeRelease } from "./write-release.ts";

/** Serves releases on loopback, at the addresses that GitHub gives them. */
async function repository() {
  const folder = scratch();
  let latest;
  const server = createServer(({ url }, response) => {
    const [, tag = latest, name] =
      /^\/us\/system\/releases\/(?:latest\/download|download\/([\w.]+))\/([\w.-]+)$/.exec(url);
    readFile(join(folder, tag, name)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  return async function publish(version) {
    latest = `v${version}`;
    const addresses = releaseAddresses(
      `http://127.0.0.1:${server.address().port}/us/system`,
      latest,
      version,
    );
    await writeRelease(
      scratch({ "system.json": JSON.stringify({ version }) }),
      join(folder, latest),
      addresses,
    );
    return addresses.manifest;
  };
}

/** The manifest that an installer is left with, or nothing if it is offered the version that it has. */
async function update({ manifest, version }) {
  const offered = await (await fetch(manifest)).json();
  if (offered.version === version) return undefined;
  const zip = new Uint8Array(await (await fetch(offered.download)).arrayBuffer());
  return JSON.parse(strFromU8(unzipSync(zip)["system.json"]));
}

test("an installed release finds the next one, once", async () => {
  const publish = await repository();
  const installed = await update({ manifest: await publish("1.0.0") });
  expect(await update(installed)).toBeUndefined();
  await publish("1.1.0");
  const updated = await update(installed);
  expect([installed.version, updated.version]).toEqual(["1.0.0", "1.1.0"]);
  expect(await update(updated)).toBeUndefined();
});
