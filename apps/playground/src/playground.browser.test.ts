import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { build, createServer, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { BROWSER_VARIANTS, expectNoHorizontalScroll, launchBrowser, openPage } from "../../../test-support/browser.ts";

const config = { root: fileURLToPath(new URL("..", import.meta.url)), logLevel: "error" } as const;
const loopbackAddress = { host: "127.0.0.1", port: 0 };
let browser: Browser;
let server: PreviewServer;
let url: string;

beforeAll(async () => {
  await build(config);
  server = await preview({ ...config, preview: loopbackAddress });
  url = server.resolvedUrls!.local[0]!;
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser.close(), server.close()]));

const readOutput = (page: Page) => page.locator('#answer[aria-busy="false"]').textContent();
async function submitInputs(page: Page, mode: string, inputs: Record<string, string | object> = {}) {
  await page.click(`a[href="#${mode}"]`);
  await page.waitForSelector(`a[href="#${mode}"][aria-current]`);
  for (const [name, value] of Object.entries(inputs)) {
    await page.fill(`[name=${name}]`, typeof value === "string" ? value : JSON.stringify(value));
  }
  return readOutput(page);
}

it.each(BROWSER_VARIANTS)("opens with a working example in each mode (%s)", async (appearance, options) => {
  const page = await openPage(browser, url, options);
  expect(await readOutput(page)).toMatch(/of 12 targets can take this tool/);
  await page.click("#target-anthropic-strict summary");
  expect(await readOutput(page)).toMatch(/amountCents[\s\S]*minimum[\s\S]*"input_schema"/);
  await expectNoHorizontalScroll(page, `playground-export-${appearance}`);
  expect(await submitInputs(page, "validate")).toMatch(/2 of 3 calls invalid[\s\S]*Did you mean "dryRun"/);
  await expectNoHorizontalScroll(page, `playground-validate-${appearance}`);
  expect(await submitInputs(page, "diff")).toMatch(/diff failed[\s\S]*preview[\s\S]*"dryRun":/);
  await expectNoHorizontalScroll(page, `playground-diff-${appearance}`);
});

it("takes a bare schema and a stream, keeps markup as text, and explains bad input", async () => {
  const page = await openPage(browser, url);
  const tools = { type: "object", properties: { n: { type: "number" } } };
  const call = { index: 0, id: "c", function: { name: "<img src=x>", arguments: '{"n":1}' } };
  const chunk = {
    object: "chat.completion.chunk",
    choices: [{ delta: { tool_calls: [call] }, finish_reason: "tool_calls" }],
  };
  const trace = `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n`;
  expect(await submitInputs(page, "validate", { tools, trace })).toMatch(/validate passed[\s\S]*<img src=x>/);
  expect(await submitInputs(page, "validate", { trace: "" })).not.toContain("passed");
  expect(await submitInputs(page, "diff", { changed: tools })).toContain("diff passed");
  expect(await submitInputs(page, "export", { tools: "{oops" })).toContain("Tools: this is not JSON");
  await page.click("button[type=reset]");
  expect(await readOutput(page)).toContain("can take this tool");
});

it("terminates a catastrophic pattern, and handles the next request", async () => {
  const page = await openPage(browser, url);
  const tools = { properties: { s: { pattern: "^(a+)+$" } } };
  const createTrace = (s: string) => ({ name: "t", arguments: { s } });
  expect(await submitInputs(page, "validate", { tools, trace: createTrace(`${"a".repeat(60)}!`) })).toContain(
    "took over",
  );
  expect(await submitInputs(page, "validate", { trace: createTrace("aa") })).toContain("validate passed");
});

it("works from the development server too", async () => {
  const dev = await (await createServer({ ...config, server: loopbackAddress })).listen();
  onTestFinished(() => dev.close());
  expect(await readOutput(await openPage(browser, dev.resolvedUrls!.local[0]!))).toContain("can take this tool");
});
