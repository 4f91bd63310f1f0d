import { chromium, type Page } from "@playwright/test";
import config from "@/playwright.config";

export const launchBrowser = () => chromium.launch(config.use?.launchOptions);

/** A 4x slower CPU, a 40 ms round trip and 10 Mbit/s. */
export async function throttle(page: Page) {
  const session = await page.context().newCDPSession(page);
  const bytesPerSecond = 10_000_000 / 8;
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}
