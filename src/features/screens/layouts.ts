// Puts up one layout at a time, with its styles, and takes it down again without a trace.
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import shared from "./styles/shared.css?inline";
import televisionStyle from "./styles/television.css?inline";
import dockStyle from "./styles/touch-dock.css?inline";
import windowsStyle from "./styles/touch-windows.css?inline";
import touchStyle from "./styles/touch.css?inline";
import { plainButton } from "../../ui/buttons.ts";
import { Mount } from "./mount.ts";
import { mountTelevision } from "./television.ts";
import { mountTouch } from "./touch.ts";
import type { Wanted } from "./wanted.ts";

export { turnTo } from "./touch.ts";

function mountWayBack(mount: Mount): void {
  const label = { name: "touch", label: t("Phone.back"), icon: "phone", primary: true };
  const root = mount.add(element("div", { className: "sth-overlay sth-way-back" }));
  mount.draw(root, "partials/button", () => plainButton(label, { type: "chooseScreen", screen: "" }));
}

const LAYOUTS = {
  touch: { styles: [touchStyle, dockStyle, windowsStyle], build: mountTouch },
  television: { styles: [televisionStyle], build: mountTelevision },
  wayBack: { styles: [], build: mountWayBack },
};

let shown: { wanted: Wanted; mount: Mount } | undefined;

export function show(wanted: Wanted): void {
  if (wanted === shown?.wanted) return;
  shown?.mount.takeDown();
  shown = wanted && { wanted, mount: new Mount() };
  if (wanted && wanted !== "wayBack") document.body.dataset.sthLayout = wanted;
  else delete document.body.dataset.sthLayout;
  if (wanted && shown) {
    const { styles, build } = LAYOUTS[wanted];
    // In no layer, so that they prevail over both Foundry's styles and the system's.
    shown.mount.add(element("style", { textContent: [shared, ...styles].join("\n") }), document.head);
    build(shown.mount);
  }
  requestRedraw();
}
