// Drives a live game as a visitor would, each in a browser profile of their own.
import { expect } from "@playwright/test";
import { Game } from "./game.js";
import { block } from "./publishing.js";

/** The files of a small site with live games. */
export const liveSite = (settings) => ({
  "site.toml": `title = "Club"\n${settings}`,
  "content/index.md": block("game"),
  "content/games.md": `# My games\n${block("archive")}`,
  "content/privacy.md": `# Privacy\n${block("privacy")}`,
});

export class LivePlayer extends Game {
  constructor(page) {
    super(page, 0, ".dab-archive");
    this.present = this.root.getByRole("list", { name: "Players" }).getByRole("listitem");
  }

  invitation = () => this.root.getByLabel("The link to send").inputValue();
  isToMove = async () => (await this.page.title()).startsWith("Your turn");

  async join(invitation, name) {
    await this.page.goto(invitation);
    await this.root.getByLabel("Your name").fill(name);
    await this.button("Join the game").click();
    await expect(this.present.first()).toHaveText("You connected");
  }
}

/** Has whoever is to move draw a line, and waits until everybody sees it. */
export async function takeTurn(players) {
  const turns = await Promise.all(players.map((player) => player.isToMove()));
  const mover = players[turns.indexOf(true)];
  const [line] = await mover.openLines();
  await mover.line(line).click();
  for (const player of players) await expect(player.line(line)).toHaveClass(/drawn/);
}

export async function playOut(players) {
  while ((await players[0].openLines()).length > 0) await takeTurn(players);
  for (const player of players) expect(await player.position()).toBe(await players[0].position());
}
