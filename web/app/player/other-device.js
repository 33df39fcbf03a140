import { explain, t } from "../i18n/i18n.js";
import { drawPrivateQR } from "../net/api.js";
import { publicAddress } from "../parts/lobby/invite.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, svg } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { shareButton } from "../ui/share.js";
import { sendBelongings, writeTransfer } from "./transfer.js";

/** @param {string} link */
async function qrCode(link) {
  const { size, path } = await drawPrivateQR(link);
  const picture = { class: "qr", viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" };
  return svg("svg", { ...picture, role: "img", "aria-label": t("device.qrAlt") }, svg("path", { d: path }));
}

/** Whoever has the link is this player, so it shows only after the warning and a tap. @param {string} link */
function waysToPass(link) {
  const text = h("textarea", { readonly: true, rows: 3, "aria-label": t("device.link") }, link);
  function showLink() {
    linkButton.replaceWith(text);
    text.focus();
    text.select();
  }
  async function showQR() {
    const picture = await qrCode(link);
    qrButton.replaceWith(picture);
    picture.scrollIntoView({ block: "nearest" });
  }
  const qrButton = button(t("device.showQR"), () => attempt(showQR()), "primary");
  const linkButton = button(t("keeping.showLink"), showLink, "quiet");
  return [qrButton, shareButton(t("keeping.sendLink"), () => link), linkButton];
}

/** @param {string} [room] The room that the other device is to open. Without one, it opens the home page. */
export async function openOtherDevice(room) {
  const progress = h("p", { class: "hint", role: "status" }, t("device.preparing"));
  openDialog(
    t("keeping.device"),
    h("p", {}, t("device.how")),
    h("p", { class: "warning" }, t("device.warning")),
    progress,
  );
  let note = t("device.lasts");
  const parcels = await sendBelongings().catch((refusal) => {
    note = `${explain(refusal)} ${t("device.keysOnly")}`;
    return [];
  });
  const address = await publicAddress(room ? `r/${room}` : "");
  progress.textContent = note;
  progress.before(...waysToPass(`${address}#player=${writeTransfer(parcels, room)}`));
}
