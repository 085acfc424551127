// Sources as plain data, for a browser, which has no files to read.
import * as v from "valibot";
import { SourceError, validate, type Sources } from "./sources.ts";

export const StoredFiles = v.object({
  texts: v.record(v.string(), v.string()),
  /** YAML and JSON, already parsed. */
  data: v.record(v.string(), v.unknown()),
});
export type StoredFiles = v.InferOutput<typeof StoredFiles>;

/** A folder lists its files in the order in which they were stored. What is not here is asked of `others`. */
export function storedSources({ texts, data }: StoredFiles, others?: Sources): Sources {
  const files = [...Object.keys(data), ...Object.keys(texts)];
  const elsewhere = (file: string): Sources => {
    if (!others) throw new SourceError(file, "the file is missing");
    return others;
  };
  return {
    text: (file) => texts[file] ?? elsewhere(file).text(file),
    data: (file, schema) =>
      file in data ? validate(file, schema, data[file]) : elsewhere(file).data(file, schema),
    list(folder, extension) {
      const inside = files.filter((file) => file.startsWith(`${folder}/`));
      const entries = inside.map((file) => file.split("/", folder.split("/").length + 1).join("/"));
      return [...new Set(entries)].filter((entry) => entry.endsWith(extension));
    },
    icon: (name) => others?.icon(name),
  };
}

/** Every file that `read` asks for. */
export function filesRead(sources: Sources, read: (sources: Sources) => unknown): StoredFiles {
  const files: StoredFiles = { texts: {}, data: {} };
  read({
    text: (file) => (files.texts[file] = sources.text(file)),
    data: (file, schema) => validate(file, schema, (files.data[file] = sources.data(file, v.unknown()))),
    list: (folder, extension) => sources.list(folder, extension),
    icon: (name) => sources.icon(name),
  });
  return files;
}
