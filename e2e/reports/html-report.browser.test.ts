import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { BROWSER_VARIANTS, expectNoHorizontalScroll, launchBrowser, openPage } from "../../test-support/browser.ts";
import { createProject, repoRoot } from "../../test-support/project.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

function copyExample(name: string) {
  const project = createProject();
  cpSync(join(repoRoot, "examples", name), project.root, { recursive: true });
  return project;
}

it("shows every kind of result, in both color schemes and at a phone's width", async () => {
  const [{ run, read, write, path }, upgrade] = [copyExample("basic"), copyExample("model-upgrade")];
  const saveReport = (name: string, ...args: string[]) => run([name, ...args, "--reporter", `json=saved/${name}.json`]);
  await run(["generate"]);
  await saveReport("check", "--target", "openai-strict,anthropic-strict,gemini");
  await saveReport("validate");
  write({ "callpact.config.ts": read("callpact.config.ts").replace("dryRun", "preview") });
  await saveReport("diff", "--against", ".callpact/tools.json");
  write({ "saved/run.json": (await upgrade.run(["run", "--json"])).stdout });
  await run(["report", "saved", "--reporter", "html=report.html"]);

  for (const [appearance, options] of BROWSER_VARIANTS) {
    const page = await openPage(browser, pathToFileURL(path("report.html")).href, options);
    const text = await page.locator("main").textContent();
    for (const expected of [
      "Invalid calls by tool",
      "Failures by cause",
      "anthropic-strict",
      '"dryRun":',
      "scripted",
    ]) {
      expect(text).toContain(expected);
    }
    await expectNoHorizontalScroll(page, `report-${appearance}`);
  }
});

it("filters 100,000 results, and runs nothing from a trace", async () => {
  const { run, write, path } = copyExample("basic");
  const hostile = '</script><img src="x" onerror="throw 1">';
  const createCall = (index: number) => ({
    name: "track_parcel",
    arguments: { orderId: `ord_${index}`, ...(index === 77_776 && { [hostile]: 1 }) },
  });
  write({
    "big.jsonl": Array.from({ length: 100_000 }, (_, index) => JSON.stringify(createCall(index))).join("\n"),
  });
  await run(["validate", "big.jsonl", "--reporter", "json=report.json", "--reporter", "html=report.html"]);

  const page = await openPage(browser, pathToFileURL(path("report.html")).href);
  expect(await page.textContent("#shown")).toBe("1 of 100,000");
  expect(await page.textContent("#rows")).toMatch(/big\.jsonl:77777.*<\/script><img/);
  await page.selectOption("#status", "");
  expect(await page.locator("#rows tr").count()).toBe(200);
  await page.fill("#filter", "big.jsonl:9999");
  expect(await page.textContent("#shown")).toBe("11 of 100,000");
  expect(await page.locator("img").count()).toBe(0);
});
