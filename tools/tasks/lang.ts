import { join } from "node:path";
import { buildAll } from "../build/index.ts";
import { runTool } from "../checks.ts";
import { ensureChromium } from "../chromium/ensure.ts";
import { parseFlags } from "../cli/flags.js";
import { Failure } from "../failure.js";
import { pluralForms } from "../lang/compare.ts";
import { checkLanguages, type Language } from "../lang/languages.ts";
import { ROOT } from "../project.js";

const HELP = `Usage: npm run lang -- [CODE] [--pictures]

Lists the mistakes in each language, and the lines that it lacks. With a CODE, such as de, it gives the English
of each of those lines. With --pictures, it opens each main screen in that language, saves a picture of it, and
lists the text that is cut off.`;

function report({ code, faults, missing }: Language, inFull: boolean): string[] {
  const forms = inFull && faults.length === 0 ? [...pluralForms(code).keys()] : [];
  return [
    `${code}: ${faults.length} wrong, ${missing.size} missing`,
    ...(forms.length > 0 ? [`  plural forms: ${forms.join(", ")}`] : []),
    ...faults.map((fault) => `  wrong    ${fault}`),
    ...[...missing].map(([key, text]) => `  missing  ${key}${inFull ? `: ${JSON.stringify(text)}` : ""}`),
  ];
}

async function takePictures(code: string): Promise<void> {
  const [browser, folder] = [await ensureChromium(), join(ROOT, "test-results", `lang-${code}`)];
  console.log("Building…");
  await buildAll(ROOT);
  try {
    runTool(
      "@playwright/test",
      "playwright",
      ["test", "--project=v14", `--output=${folder}`, "languages.spec"],
      {
        CHROMIUM_PATH: browser,
        PICTURES: "1",
        ONLY_LANGUAGE: code,
      },
    );
  } finally {
    console.log(`The pictures are in ${folder}`);
  }
}

export default async function lang(args: string[]): Promise<void> {
  const { help, operands, switches } = parseFlags(args, [], 1, ["pictures"]);
  if (help) {
    console.log(HELP);
    return;
  }
  const [code] = operands;
  const [all, pictures] = [checkLanguages(ROOT), switches.includes("pictures")];
  const chosen = all.filter((each) => each.code === (code ?? each.code));
  const codes = all.map((each) => each.code).join(", ");
  if (chosen.length === 0)
    throw new Failure(`There is no lang/${code ?? ""}.json. The languages are ${codes}.`);
  if (pictures && !code) throw new Failure(`--pictures needs one of the languages: ${codes}.`);

  for (const each of chosen) console.log(report(each, code !== undefined).join("\n"));
  if (chosen.some(({ faults }) => faults.length > 0)) throw new Failure("Failed: some lines are wrong.");
  if (pictures && code) await takePictures(code);
}
