// Checks a page with the axe accessibility engine.
import { expect } from "@playwright/test";
import axe from "axe-core";

/** Every rule that axe runs by default, and WCAG 2.2's target size. */
const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** The two schemes differ in nothing else. */
const RULES_OF_COLOUR = { runOnly: ["color-contrast", "link-in-text-block"] };

export async function expectAccessible(page, label, rules = EVERY_RULE) {
  // Sending axe to a page takes as long as a scan, so each document gets it once.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  }
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    { ...rules, resultTypes: ["violations"] },
  );
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    label,
  ).toEqual([]);
}

export async function expectAccessibleInBothSchemes(page, label) {
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page, label);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page, `${label}, dark`, RULES_OF_COLOUR);
  await page.emulateMedia({ colorScheme: "light" });
}
