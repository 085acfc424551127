/** FilePicker's static calls. There is no window for browsing. */
import { type Data, messageOf } from "../../shared/objects.ts";
import { request } from "../core/connection.ts";
import { strict, unsupported } from "../core/strict.ts";
import { notifications } from "../page/notifications.ts";

function checkSource(source: string): void {
  if (source !== "data") throw unsupported(`The file source "${source}"`);
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => {
      resolve((reader.result as string).replace(/^[^,]*,?/, ""));
    });
    reader.addEventListener("error", reject);
    reader.readAsDataURL(file);
  });
}

async function createDirectory(source: string, path: string): Promise<unknown> {
  checkSource(source);
  return request({ type: "createDirectory", path });
}

/** A refusal does not reject: it is shown, whatever `notify` says, and resolves to `false`. */
async function upload(
  source: string,
  path: string,
  file: File,
  _body: Data = {},
  { notify = true } = {},
): Promise<Data | false> {
  checkSource(source);
  try {
    const stored = await request({ type: "upload", path, name: file.name, base64: await base64Of(file) });
    if (notify) notifications.info(stored);
    return { status: "success", path: stored };
  } catch (error) {
    notifications.error(messageOf(error), { console: false });
    return false;
  }
}

const implementation = strict("FilePicker.implementation", { createDirectory, upload });

export const FilePicker = strict("foundry.applications.apps.FilePicker", { implementation });
