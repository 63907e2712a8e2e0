import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Every rule that axe runs by default, and WCAG 2.2's target size. */
export async function expectAccessible(page, label) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    label,
  ).toEqual([]);
}
