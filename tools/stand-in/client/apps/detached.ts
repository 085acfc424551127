/** Version 14's detached windows. Nothing that listens on the main document hears what happens in one. */

/** Opens a browser window with the styles that the page has now. Later ones are not copied. */
export function openDetached({ offsetWidth, offsetHeight }: HTMLElement): Document {
  const page = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`)?.document;
  if (!page) throw new Error("The browser did not allow a detached window.");
  const base = Object.assign(page.createElement("base"), { href: document.baseURI });
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")];
  page.head.append(base, ...styles.map((style) => style.cloneNode(true)));
  page.body.className = document.body.className;
  return page;
}

export function closeIfEmpty(page: Document): void {
  if (page !== document && !page.querySelector(".application")) page.defaultView?.close();
}
