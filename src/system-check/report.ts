// The results, for the window and as text for a bug report. Neither names a user or the world.
import { listText, t } from "../foundry/i18n.ts";
import { GROUPS } from "./probes/index.ts";
import type { ProbeId } from "./probes/types.ts";
import type { Result } from "./runner.ts";

export type Results = ReadonlyMap<string, Result | "running">;

export interface Row {
  id: string;
  label: string;
  verdict: Result["verdict"] | "running" | "waiting";
  word: string;
  detail: string;
}

function rowOf(id: ProbeId, results: Results): Row {
  const result = results.get(id) ?? "waiting";
  const { verdict, detail }: Pick<Row, "verdict" | "detail"> =
    typeof result === "string" ? { verdict: result, detail: "" } : result;
  return { id, label: t(`Check.probe.${id}`), verdict, word: t(`Check.verdict.${verdict}`), detail };
}

export function groupsOf(results: Results): { title: string; rows: Row[] }[] {
  return GROUPS.map(({ name, probes }) => ({
    title: t(`Check.group.${name}`),
    rows: probes.map(([id]) => rowOf(id, results)),
  }));
}

export function summaryOf(results: Results): string {
  const rows = groupsOf(results).flatMap((group) => group.rows);
  const count = (verdict: Row["verdict"]): number => rows.filter((row) => row.verdict === verdict).length;
  const [passed, failed] = [count("passed"), count("failed")];
  return t("Check.summary", { passed, failed, untried: rows.length - passed - failed });
}

export function reportText(results: Results): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = groupsOf(results).flatMap(({ title, rows }) => [
    "",
    title,
    ...rows.flatMap(({ id, word, label, detail }) => [
      `- [${word}] ${label} (${id})`,
      ...(detail ? [`  ${detail}`] : []),
    ]),
  ]);
  return [
    t("Check.report.versions", { system: `${game.system.id} ${game.system.version}`, core: game.version }),
    t("Check.report.browser", { browser: navigator.userAgent }),
    modules.length > 0
      ? t("Check.report.modules", { modules: listText(modules) })
      : t("Check.report.noModules"),
    summaryOf(results),
    ...lines,
  ].join("\n");
}
