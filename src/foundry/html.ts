export function escapeHTML(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Foundry turns `@UUID[…]` and `[[…]]` into links and rolls, unless they are split between elements. */
export function withoutLinks(html: string): string {
  return html.replace(/@(?=\w+\[)|\[(?=\[)/g, "<span>$&</span>");
}

/** Text that stays text, even where Foundry enriches it. */
export function paragraph(text: string): string {
  return `<p>${withoutLinks(escapeHTML(text))}</p>`;
}

export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
}

export function enrich(html: string, document: Actor | Item, secrets = document.isOwner): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets,
    relativeTo: document,
  });
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** The link stays out of the page, where Foundry would catch the click and open a tab. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** A picture that cannot be fetched, or that another site will not share, is left out. */
export async function loadImage(src: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  return image.decode().then(
    () => image,
    () => null,
  );
}
