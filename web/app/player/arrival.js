// Where the link from another device lands. It could be a stranger's, so nothing changes before a "yes".
/** @import { App, Screen } from "../router.js" */
/** @import { Keys } from "../state/keys.js" */
/** @import { Belongings } from "./transfer.js" */
import { explain, t } from "../i18n/i18n.js";
import { Refusal } from "../net/api.js";
import { masthead } from "../parts/home/masthead.js";
import { listsNotIn, savedLists } from "../state/lists.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { fetchBelongings, readTransfer, receive } from "./transfer.js";

/**
 * @param {App} app
 * @param {Keys} keys
 * @param {Belongings} belongings
 */
function accept(app, keys, belongings) {
  const saved = receive(keys, belongings);
  const leftBehind = listsNotIn(savedLists(), belongings.lists ?? []).length;
  app.retry();
  if (!saved) toast(t("arrival.notSaved"));
  else toast(leftBehind ? t("arrival.listsLeft", { n: leftBehind }) : t("arrival.done"));
}

/** @param {Belongings | undefined} belongings */
function describe(belongings) {
  const name = belongings?.preferences?.name;
  return [
    h("h2", {}, name && typeof name === "string" ? t("arrival.titleNamed", { name }) : t("arrival.title")),
    h("p", {}, t(belongings ? "arrival.brings" : "arrival.keysOnly")),
    h("p", { class: "warning" }, t("arrival.warning")),
  ];
}

/**
 * @param {App} app
 * @param {string} transfer What followed "#player=" in the link.
 * @returns {Screen}
 */
export function arrivalScreen(app, transfer) {
  const { keys, parcels } = readTransfer(transfer);
  return (signal) => {
    const card = h("div", { class: "card stack" });
    const cancel = button(t("app.cancel"), () => app.go(""), "quiet");

    async function offer() {
      card.replaceChildren(h("p", { role: "status" }, t("app.connecting")));
      const fetched = await fetchBelongings(parcels).catch((/** @type {Refusal} */ refusal) => refusal);
      if (fetched instanceof Refusal) {
        const problem = h("p", { class: "problem", role: "alert" }, explain(fetched));
        return card.replaceChildren(problem, button(t("notice.retry"), offer, "primary"), cancel);
      }
      const yes = button(t("arrival.accept"), () => accept(app, keys, fetched ?? {}), "primary");
      card.replaceChildren(...describe(fetched), yes, cancel);
    }

    if (keys.secrets.length > 0) offer();
    else card.append(h("p", {}, t("arrival.broken")), cancel);
    return h("main", { class: "front" }, masthead(signal).element, card);
  };
}
