import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, inject, test, vi } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import sourceManifest from "../../system.json" with { type: "json" };
import { listFiles } from "../../tools/files.ts";
import { loadPackSources } from "../../tools/packs/index.ts";
import { buildFolders, ROOT } from "../../tools/project.js";
import { writeRelease } from "../../tools/release/write-release.ts";
import { removeFolder, scratch, temporaryFolder } from "../../tools/scratch.fixture.ts";
import { runTask, succeed } from "./processes.ts";
import { readPack } from "./read-pack.ts";

// Only the documents are loaded here, and painting the maps would take seconds. The build is another process.
vi.mock("../../src/content/map/draw.ts", () => ({ drawMap: () => "" }));

const REPOSITORY = "https://example.test/owner/name";
const TAG = `v${packageJson.version}`;
const ADDRESSES = {
  url: REPOSITORY,
  manifest: `${REPOSITORY}/releases/latest/download/system.json`,
  download: `${REPOSITORY}/releases/download/${TAG}/scream-the-horror.zip`,
};

const out = temporaryFolder();
let zip: Buffer;
let files: Record<string, Uint8Array>;
/** Looked up here and not on disk, where Windows and macOS would forgive the wrong case. */
let paths: string[];
let manifest: typeof sourceManifest;
const packs: Record<string, object[]> = {};

beforeAll(async () => {
  // A far time zone, to show that the bytes do not depend on it.
  const args = ["package", "--out", out, "--repository", REPOSITORY, "--tag", TAG];
  await succeed(runTask(args, { TZ: "Pacific/Kiritimati" }));
  zip = readFileSync(join(out, "release/scream-the-horror.zip"));
  files = unzipSync(zip);
  paths = Object.keys(files);
  manifest = JSON.parse(text("system.json"));

  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(out, "unzipped", path)), { recursive: true });
    writeFileSync(join(out, "unzipped", path), bytes);
  }
  for (const { name, path } of manifest.packs) packs[name] = await readPack(join(out, "unzipped", path));
});

afterAll(() => removeFolder(out));

function text(path: string): string {
  const bytes = files[path];
  if (bytes === undefined) throw new Error(`The zip has no ${path}.`);
  return strFromU8(bytes);
}

function textOf(kind: RegExp): string {
  return paths
    .filter((path) => kind.test(path))
    .map(text)
    .join("\n");
}

/** What `pattern`'s first group captures in `source`. Finding nothing fails, since it would prove nothing. */
function findAll(source: string, pattern: RegExp): string[] {
  const found = [...source.matchAll(pattern)].map(([, capture = ""]) => capture);
  expect(found, `matches of ${pattern}`).not.toEqual([]);
  return [...new Set(found)];
}

function missing(wanted: string[]): string[] {
  return wanted.filter((path) => !paths.includes(posix.normalize(path)));
}

describe("paths", () => {
  test("every path in the manifest exists", () => {
    const listed = findAll(text("system.json"), /"(?:systems\/scream-the-horror\/)?([\w./-]+\.[a-z]\w+)"/g);
    const named = [
      manifest.license,
      ...manifest.esmodules,
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
    ];
    expect(missing([...listed, ...named])).toEqual([]);
  });

  test("Foundry's setup screen has a picture", () => {
    const picture = manifest.media.find(({ type }) => type === "setup");
    expect(paths.map((path) => `systems/${manifest.id}/${path}`)).toContain(picture?.url);
  });

  test("every url() in the stylesheet is a file beside it, fonts and icons among them", () => {
    const css = text("scream-the-horror.css").replace(/url\((?:"data:[^"]*"|data:image[^)]*)\)/g, "");
    const urls = findAll(css, /url\(["']?([^"')]+)/g);
    expect(missing(urls)).toEqual([]);
    expect(urls).toContainEqual(expect.stringMatching(/^\.\/fonts\/barlow.*\.woff2$/));
    expect(urls).toContainEqual(expect.stringMatching(/^\.\/fonts\/protest-revolution.*\.woff2$/));
    expect(urls).toContainEqual(expect.stringMatching(/^\.\/assets\/icons\/.*\.svg$/));
  });

  test("every systems/scream-the-horror/ path in scripts, templates, text and packs exists", () => {
    const everything = textOf(/\.(js|hbs|json)$/) + JSON.stringify(packs);
    const broken = findAll(everything, /systems\/scream-the-horror\/([\w./-]*(?:\$\{|\{\{)?)/g).filter(
      (path) => {
        if (/\.\w+$/.test(path)) return !paths.includes(path);
        // The rest is filled in at run time, so only the beginning can be checked.
        const beginning = path.replace(/(\$\{|\{\{)$/, "");
        return !paths.some((file) => file.startsWith(beginning));
      },
    );
    expect(broken).toEqual([]);
  });

  test.for([
    ["asset", "assets/NAME"],
    ["template", "templates/NAME.hbs"],
  ])("every path that the source builds with %s() exists", ([helper, form]) => {
    const source = listFiles(join(ROOT, "src"))
      .filter((path) => /(?<!\.test|\.fixture)\.ts$/.test(path))
      .map((path) => readFileSync(join(ROOT, "src", path), "utf8"))
      .join("\n");
    const broken = findAll(source, new RegExp(`\\b${helper}\\(["\`]([^"\`]+)["\`]\\)`, "g")).filter(
      (name) => {
        // A part that is filled in at run time may be any name.
        const pattern = form
          .replace("NAME", name)
          .replace(/\$\{[^}]*\}|\./g, (part) => (part === "." ? "\\." : ".+"));
        return !paths.some((path) => new RegExp(`^${pattern}$`).test(path));
      },
    );
    expect(broken).toEqual([]);
  });

  test("the scripts import only each other", () => {
    const imported = paths
      .filter((path) => path.endsWith(".js"))
      .flatMap((path) =>
        [...text(path).matchAll(/(?:[}\w] ?from|\bimport\(?)["`]([\w@.:/-]+)["`]/g)].map(([, target = ""]) =>
          posix.join(posix.dirname(path), target),
        ),
      );
    expect(missing(imported)).toEqual([]);
  });

  test("every path that Foundry watches for hot reload exists", () => {
    const watched = manifest.flags.hotReload.paths;
    expect(watched.filter((path) => !paths.some((file) => `${file}/`.startsWith(`${path}/`)))).toEqual([]);
  });

  test("licences and credits are there", () => {
    expect(missing(["LICENSE", "README.md", "CREDITS.md", "licenses/libraries.md"])).toEqual([]);
    expect(text("licenses/barlow.txt")).toContain("SIL Open Font License");
    expect(text("licenses/protest-revolution.txt")).toContain("SIL Open Font License");
  });
});

describe("packs", () => {
  let packSources: Record<string, object[]>;

  beforeAll(async () => {
    packSources = await loadPackSources();
  });

  /** The compiler takes `_key` away, and adds an empty value for each kind of embedded document. */
  function comparable(documents: object[]): unknown {
    const json = JSON.stringify(documents, (key, value) =>
      key === "_key" || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value,
    );
    return (JSON.parse(json) as { _id: string }[]).sort((a, b) => a._id.localeCompare(b._id));
  }

  test("the manifest, the zip and the sources name the same packs", () => {
    const names = Object.keys(packSources).sort();
    expect(names).not.toEqual([]);
    expect(Object.keys(packs).sort()).toEqual(names);
    expect(paths.filter((path) => path.endsWith("/CURRENT"))).toHaveLength(names.length);
  });

  test("each opens and equals its sources, embedded documents included", () => {
    for (const [name, sources] of Object.entries(packSources)) {
      expect(sources, name).not.toEqual([]);
      expect(comparable(packs[name] ?? []), name).toEqual(comparable(sources));
    }
  });

  test("none holds LevelDB's lock or diary", () => {
    expect(paths.filter((path) => /\/(LOCK|LOG|LOG\.old)$/.test(path))).toEqual([]);
  });
});

describe("code", () => {
  test.for([
    "CharacterSheet",
    "HorrorSheet",
    "NightSheet",
    "GearSheet",
    "MoveSheet",
    "FrightsCharacterSheet",
    "MonsterSheet",
    "SpecialtySheet",
  ])("%s keeps its name through minifying", (name) => {
    const names = findAll(textOf(/\.js$/), /((?<=\bclass )[\w$]+|[\w$]+(?==class(?:\{| extends)))/g);
    expect(names).toContain(name);
  });

  test("every script names a source map beside it, which holds its sources under their paths in the checkout", () => {
    const scripts = paths.filter((path) => path.endsWith(".js") && /\bfunction\b/.test(text(path)));
    // The bundler's own helpers have no source.
    const sources = scripts
      .filter((path) => !path.includes("rolldown-runtime"))
      .flatMap((script) => {
        expect(text(script)).toContain(`//# sourceMappingURL=${posix.basename(script)}.map`);
        const map = JSON.parse(text(`${script}.map`));
        return map.sources.map((source: string, index: number) => {
          const path = posix.join(posix.dirname(script), source);
          expect(path).toMatch(/^(src\/|node_modules\/|system\.json$)/);
          if (path.endsWith(".ts"))
            expect(map.sourcesContent[index], path).toBe(readFileSync(join(ROOT, path), "utf8"));
          return path;
        });
      });
    expect(sources).toContain("src/main.ts");
  });

  test("every function keeps its name, and its map leads to the line that declares it", () => {
    const renamed = [];
    let checked = 0;
    for (const mapPath of paths.filter((path) => path.endsWith(".js.map"))) {
      const payload = JSON.parse(text(mapPath));
      const map = new SourceMap(payload);
      for (const [line, code] of text(mapPath.replace(/\.map$/, ""))
        .split("\n")
        .entries()) {
        // The bundler tells two functions of one name apart by a suffix such as $1.
        for (const { 0: name, index } of code.matchAll(/(?<=\bfunction )\w+(?=(\$\d+)?\()/g)) {
          const { originalSource, originalLine } = map.findEntry(line, index);
          const source = payload.sourcesContent[payload.sources.indexOf(originalSource)];
          if (!new RegExp(`function ${name}\\b`).test(source.split("\n")[originalLine])) renamed.push(name);
          checked++;
        }
      }
    }
    expect(renamed).toEqual([]);
    expect(checked).toBeGreaterThan(100);
  });

  test("no file holds a path of the machine that built it", () => {
    const everything = textOf(/\.(js|map|css|json|md)$/);
    for (const folder of [ROOT, out]) {
      for (const form of [JSON.stringify(folder).slice(1, -1), folder.replaceAll("\\", "/")]) {
        expect(everything.includes(form), form).toBe(false);
      }
    }
  });

  test("nothing of the stand-in is inside, and nothing asks for it", () => {
    const standIn = /.{0,40}stand-?in(?!g).{0,40}/i;
    expect(paths.filter((path) => standIn.test(path))).toEqual([]);
    expect(standIn.exec(textOf(/\.(js|css|hbs|html)$/))?.[0]).toBeUndefined();
  });
});

describe("the release", () => {
  test("tag, version and addresses agree, inside the zip and beside it", () => {
    expect(manifest).toEqual({ ...sourceManifest, version: TAG.slice(1), ...ADDRESSES });
    expect(readFileSync(join(out, "release/system.json"), "utf8")).toBe(text("system.json"));
  });

  test("another build gives the same bytes", async () => {
    const again = scratch();
    await writeRelease(buildFolders(inject("built")).system, again, ADDRESSES);
    const second = readFileSync(join(again, "scream-the-horror.zip"));
    const secondFiles = unzipSync(second);
    expect(
      paths.filter((path) => !Buffer.from(files[path]).equals(secondFiles[path] ?? Buffer.of())),
    ).toEqual([]);
    expect(second.equals(zip)).toBe(true);
  });

  test("with no repository, the manifest has no address", async () => {
    const plain = scratch();
    await writeRelease(buildFolders(inject("built")).system, plain);
    const written = JSON.parse(readFileSync(join(plain, "system.json"), "utf8"));
    expect(Object.keys(written).filter((key) => key in ADDRESSES)).toEqual([]);
  });

  test("a tag for another version is refused", async () => {
    const args = ["package", "--out", scratch(), "--repository", REPOSITORY, "--tag", "v0.0.0"];
    expect(await runTask(args)).toEqual({ status: 1, output: expect.stringContaining(`must be ${TAG}`) });
  });
});
