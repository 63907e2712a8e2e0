import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Every rule that axe runs by default, and WCAG 2.2's target size. */
const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** The two schemes differ in nothing else. */
const RULES_OF_COLOUR = { runOnly: ["color-contrast", "link-in-text-block"] };

export async function expectAccessible(page, label, rules = EVERY_RULE) {
  const { violations } = await new AxeBuilder({ page })
    // The other mode opens a second page for each run, to reach frames of other origins.
    .setLegacyMode()
    .options({ ...rules, resultTypes: ["violations"] })
    .analyze();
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
