// The privacy page's buttons, used as a visitor would use them.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function open(page) {
  await page.goto("privacy/");
  await expect(page.locator(".dab-data")).toHaveAttribute("data-ready");
}

export async function exportFile(page) {
  await open(page);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export")]);
  return readFileSync(await download.path());
}

export async function importFile(page, buffer, message) {
  await open(page);
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "file.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("status")).toHaveText(message);
}

export async function erase(page) {
  await open(page);
  await click(page, "Erase");
  await click(page, "Yes, erase");
}
