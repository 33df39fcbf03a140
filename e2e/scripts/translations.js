// Lists the messages that each language lacks, with their English. The page shows these in English.
import { catalogues, faults } from "../support/catalogues.js";

const english = Object.entries(catalogues.en);
for (const [language, messages] of Object.entries(catalogues)) {
  const missing = english.filter(([key]) => !(key in messages));
  console.log(`${language}: ${english.length - missing.length} of ${english.length} messages`);
  for (const [key, message] of missing) console.log(`  "${key}": ${JSON.stringify(message)},`);
  for (const fault of faults(language, messages)) console.log(`  Broken: ${fault}`);
}
