/** Uploads. Foundry also writes elsewhere in its data folder; the stand-in writes only in the world's. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hasPermission, type Member } from "../shared/permissions.ts";
import type { FileRequest } from "../shared/protocol.ts";

export interface WorldFiles {
  worldId: string;
  folder: string;
}

const MEDIA =
  "apng avif bmp gif jpeg jpg png svg tiff webp m4v mp4 ogv webm aac flac m4a mid mp3 ogg opus wav".split(
    " ",
  );
const TEXT = "csv json md pdf tsv txt xml yml yaml".split(" ");

function isPlainName(name: string): boolean {
  return /^[^\\/:*?"<>|]+$/.test(name) && !name.startsWith(".");
}

function locate({ worldId, folder }: WorldFiles, address: string): string {
  const [worlds, id, ...names] = address.split("/");
  if (worlds !== "worlds" || id !== worldId || !names.every(isPlainName)) {
    throw new Error(`${address} is not inside this world's folder.`);
  }
  mkdirSync(folder, { recursive: true });
  return path.join(folder, ...names);
}

/** Gives the address of what was written. */
export function writeFiles(files: WorldFiles, user: Member, request: FileRequest): string {
  if (!hasPermission(user, "FILES_UPLOAD")) throw new Error("You lack permission to upload files.");
  const folder = locate(files, request.path);
  if (request.type === "createDirectory") {
    // One level at a time, and never one that exists.
    mkdirSync(folder);
    return request.path;
  }

  const { name, base64 } = request;
  const extension = path.extname(name).slice(1).toLowerCase();
  const file = path.join(folder, name);
  if (!isPlainName(name) || ![...MEDIA, ...TEXT].includes(extension)) {
    throw new Error(`${name} has a disallowed name or file extension.`);
  }
  if (!existsSync(folder)) throw new Error(`The folder ${request.path} does not exist.`);
  if (existsSync(file) && !MEDIA.includes(extension)) throw new Error(`You may not overwrite ${name}.`);
  writeFileSync(file, Buffer.from(base64, "base64"));
  return `${request.path}/${encodeURIComponent(name)}`;
}
