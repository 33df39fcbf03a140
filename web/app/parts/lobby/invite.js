import { t } from "../../i18n/i18n.js";
import { fetchInfo, root } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { tileText } from "../board/word.js";

/** The server knows a better address than "localhost" for other devices to use. @param {string} path */
export async function publicAddress(path) {
  const info = await fetchInfo().catch(() => undefined);
  return `${info?.inviteBase || root}${path}`;
}

/** @param {string} code */
export const inviteLink = (code) => publicAddress(`r/${code}`);

/** @param {string} link */
export const qrCode = (link) =>
  h("img", { class: "qr", alt: t("invite.qrAlt"), src: new URL(`api/qr?${new URLSearchParams({ link })}`, root).href });

/** @param {string} code */
export const roomCode = (code) =>
  h("p", { class: "code" }, tileText(code, t("invite.code", { code: [...code].join(" ") })));

/** The room's code, and every way to pass its link on. @param {string} code */
export function invite(code) {
  const link = h("input", { readonly: true, "aria-label": t("invite.link") });
  link.onfocus = () => link.select();
  const status = h("p", { class: "hint", role: "status" });
  const picture = h("div", { class: "qr-slot" });
  const known = inviteLink(code).then((address) => {
    link.value = address;
  });

  async function copy() {
    try {
      await navigator.clipboard.writeText(link.value);
      setText(status, t("invite.copied"));
    } catch {
      // Over plain http there is no clipboard, and elsewhere it may be denied.
      link.toggleAttribute("data-needed", true);
      link.focus();
      link.setSelectionRange(0, link.value.length);
      setText(status, t("invite.selected"));
    }
  }

  const share = () =>
    navigator.share({ url: link.value }).catch((error) => (error.name === "AbortError" ? undefined : copy()));

  /** @param {boolean} shown */
  async function showQR(shown) {
    setAttributes(qrButton, { "aria-expanded": `${shown}` });
    await known;
    picture.replaceChildren(...(shown ? [qrCode(link.value)] : []));
  }

  const qrButton = button(t("invite.qr"), () => showQR(!picture.firstChild), "small");
  // A large screen is the one that friends point their phones at.
  showQR(matchMedia("(min-width: 640px) and (min-height: 560px)").matches);
  const ways = h(
    "div",
    { class: "row" },
    "share" in navigator && button(t("invite.share"), share, "small"),
    button(t("invite.copy"), copy, "small"),
    qrButton,
  );
  return h("div", { class: "invite" }, roomCode(code), link, ways, status, picture);
}
