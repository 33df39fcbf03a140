// Checks the app, as the server builds it, against MDN's data on the oldest browsers that it promises to run in.
import bcd from "@mdn/browser-compat-data/forLegacyNode";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import stylelint from "stylelint";
import { catalogues } from "../support/catalogues.js";
import { startServer } from "../support/server.js";
import { fetchApp } from "./fetch-app.js";

/** The page asks whether these are there, and plays on without them. */
const OPTIONAL_APIS = ["navigator.wakeLock", "navigator.userActivation", "navigator.vibrate"];

const ALLOWED_STYLES = [
  // Without these the page is only a little plainer.
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.overscroll-behavior",
  "properties.scrollbar-width",
  "properties.text-wrap",
  // Safari has it, but draws square corners.
  "properties.outline",
  // The page uses these in grids, where Safari has them.
  "properties.align-content.flex_context.start_end",
];

const promised = catalogues.en["app.tooOld"].match(/(Safari|Chrome|Firefox) [\d.]*\d/g);
const browsers = [...promised, promised.find((browser) => browser.startsWith("Safari")).replace("Safari", "iOS")];

/** Such as AbortSignal.any. eslint-plugin-compat does not know static members. */
const newerStatics = Object.entries(bcd.api).flatMap(([object, members]) =>
  Object.entries(members)
    .filter(([name, member]) => name.endsWith("_static") && !promised.every((browser) => has(browser, member)))
    .map(([name]) => ({ object, property: name.replace("_static", "") })),
);

function has(browser, feature) {
  const [name, version] = browser.toLowerCase().split(" ");
  const [{ version_added: since }] = [feature.__compat.support[name]].flat();
  return Number.parseFloat(`${since}`.replace("≤", "")) <= Number(version);
}

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [
    compat.configs["flat/recommended"],
    // A method's owner is unknown in a bundle, so any use of a newer method's name counts.
    esx.configs["flat/restrict-to-es2022"],
    esx.configs["flat/restrict-to-es2021-intl-api"],
    { rules: { "no-restricted-properties": ["error", ...newerStatics] } },
    { settings: { browsers, polyfills: OPTIONAL_APIS, lintAllEsApis: true, "es-x": { aggressive: true } } },
  ],
});

async function scriptFaults(code) {
  const [{ messages }] = await eslint.lintText(code);
  return messages.map(({ message }) => message);
}

async function styleFaults(code) {
  const rule = [true, { browserslist: browsers, allow: { features: ALLOWED_STYLES, prefix: true } }];
  const config = { plugins: ["stylelint-browser-compat"], rules: { "plugin/browser-compat": rule } };
  const { results } = await stylelint.lint({ code, config, configBasedir: import.meta.dirname });
  return results[0].warnings.map(({ text }) => text);
}

const faultsOf = (name, code) => (name.endsWith(".css") ? styleFaults(code) : scriptFaults(code));

// A tool that has been misconfigured finds nothing, so it must first find these.
for (const [name, code] of [
  ["segmenter.js", "new Intl.Segmenter()"],
  ["method.js", "location.list.toSorted()"],
  ["api.js", "AbortSignal.any([])"],
  ["rotate.css", "a{rotate:3deg}"],
  ["has.css", "a:has(b){top:0}"],
]) {
  if ((await faultsOf(name, code)).length === 0) throw new Error(`The check lets ${code} pass.`);
}

const server = await startServer();
const files = await fetchApp(server.url).finally(() => server.stop());
for (const [name, code] of files) {
  for (const fault of new Set(await faultsOf(name, code))) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${files.size} files against ${browsers.join(", ")}.`);
