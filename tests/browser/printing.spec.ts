import { listedLanguages } from "../../tools/lang/languages.ts";
import { ROOT } from "../../tools/project.js";
import { expect, test } from "./support/table.ts";

const LANGUAGES = listedLanguages(ROOT).map(({ lang }) => lang);

/** The first has far more than a sheet can hold. */
async function createCharacters() {
  const crowded = {
    name: "Maximiliana <b>Wolfeschlegelsteinhausen</b> the Third",
    type: "character",
    system: { notes: "<p>She writes down everything that anyone has ever said to her.</p>".repeat(30) },
    items: Array.from({ length: 30 }, (_, index) => ({ name: `Thing ${index}`, type: "gear" })),
  };
  const plain = ["character", "frightsCharacter"].map((type) => ({ name: "Ivy", type }));
  return (await Actor.createDocuments([crowded, ...plain])).map(({ id }) => id);
}

/** What a sheet's button does, without the wait for the sheet. */
function pressPrint(id) {
  const button = document.querySelector("#scream-dock").appendChild(document.createElement("button"));
  const does = JSON.stringify({ type: "print", actor: `Actor.${id}` });
  Object.assign(button.dataset, { action: "screamPress", does });
  button.click();
}

/** Stands in for the dialog, in each frame. */
function catchPrinting() {
  window.print = () => {
    const { head, body, documentElement } = document;
    body.lang = documentElement.lang;
    const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    void top.onPrint({
      head: head.innerHTML,
      html: body.outerHTML.replace(/^<body/, '<div style="break-before: page"').replace(/body>$/, "div>"),
      text: body.innerText,
      lang: body.lang,
      spilling: [...body.querySelectorAll(".side, [data-fit]")].filter(spills).map((box) => box.innerText),
      notice: body.querySelector(".left-off")?.checkVisibility({ visibilityProperty: true }),
    });
  };
}

test("a sheet is two pages on A4 and on Letter, in each game and language @v14", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { page } = gm;
  let onPrint;
  await page.exposeFunction("onPrint", (printed) => onPrint(printed));
  await page.addInitScript(catchPrinting);
  const print = async (press) => {
    const printed = new Promise((resolve) => (onPrint = resolve));
    await press();
    return printed;
  };

  const booklet = await print(() => page.locator(".sth-welcome [name=print]").dispatchEvent("click"));
  expect(booklet.text).toMatch(/Last Skate: GM Notes.*Roll Cool.*Dee Whitlock.*A Pink Ticket.*X-card/s);
  expect(booklet.text).not.toMatch(/@UUID|\[\[|no picture/);
  await gm.press(page.locator(".sth-welcome"), "Not now");

  await page.locator(".sth-print-door").dispatchEvent("click");
  const sheets = [await print(() => gm.prompt.locator("[type=submit]").dispatchEvent("click"))];
  expect(sheets[0]).toMatchObject({ spilling: [], notice: false });

  const [crowded, ...plain] = await page.evaluate(createCharacters);
  await gm.openSheet(crowded);
  sheets.push(await print(() => gm.sheet.locator("[name=print]").dispatchEvent("click")));
  expect(sheets[1]).toMatchObject({ spilling: [], notice: true });
  expect(sheets[1].text).toMatch(/<b>Wolfe.*Thing 0.*….*She writes.*…/s);

  for (const language of LANGUAGES) {
    if (language !== "en") {
      await page.goto(`${table.host.url}/game?${new URLSearchParams({ user: "Gamemaster", language })}`);
      await gm.dock.waitFor();
    }
    for (const id of plain) {
      sheets.push(await print(() => page.evaluate(pressPrint, id)));
      expect(sheets.at(-1)).toMatchObject({ lang: language, spilling: [], notice: false });
    }
  }

  // Each has two sides that start a page, so one PDF of them all shows whether any has a third.
  const body = `<!doctype html><head>${sheets[0].head}</head>${sheets.map(({ html }) => html).join("")}`;
  await page.route("**/sheets", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${table.host.url}/sheets`);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2 * sheets.length);
  }
});
