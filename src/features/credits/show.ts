import type { Credits } from "../../rules/shared/film.ts";

export async function showCredits(credits: Credits): Promise<void> {
  const { CreditsWindow } = await import("./window.ts");
  await CreditsWindow.open(credits);
}
