import type { Redactor, RedactorOptions, ReplyRedactor } from "@callpact/redact";
import { getOwnProperty, parseJson, stringifyJson, tryParseJson } from "@callpact/utils";
import { type MatchOptions, toContractRegistry } from "../matching/call-matcher.ts";
import { createExpectedSamples } from "../matching/create-expected-sample.ts";
import type { ModelSpec } from "../models/model-spec.ts";
import type { Scenario } from "../scenario/scenario.ts";

export interface RedactionOptions extends Omit<MatchOptions, "judge"> {
  system?: string;
  /** Replaces the default redaction of a provider's recorded replies. Credentials are still removed. */
  replyRedactor?: ReplyRedactor;
}

/** `Options` with a required `redactor`. */
export type WithRedactor<Options> = Options & { redactor: Redactor };

/** The parts of a scenario that can hold a secret. */
interface ScenarioContent extends Partial<Pick<Scenario, "system" | "messages" | "expect" | "toolResults">> {
  /** The captures that its calls came from, whose headers or metadata may mark a value as secret. */
  captures?: readonly unknown[];
}

export interface ScenarioRedactors {
  redactor: Redactor;
  replyRedactor: ReplyRedactor;
}

let redactModule: Promise<typeof import("@callpact/redact")> | undefined;

/** Lazy, because every config that defines a scenario imports this package. Cached, because `import()` resolves each time. */
const importRedact = (): NonNullable<typeof redactModule> => (redactModule ??= import("@callpact/redact"));

/** `options.secrets`, with the credentials in the environment and in the models' clients and base URLs. */
export async function collectRunSecrets(
  { secrets = [] }: Pick<MatchOptions, "secrets">,
  specs: readonly (ModelSpec | undefined)[] = [],
): Promise<string[]> {
  const { collectSecrets } = await importRedact();
  const readStrings = (object: unknown, keys: string[]): string[] =>
    keys.map((key) => getOwnProperty(object, key)).filter((value) => typeof value === "string");
  const modelSecrets = specs.flatMap((spec) => {
    const client = getOwnProperty(spec, "client");
    const urls = [...readStrings(spec, ["baseUrl"]), ...readStrings(client, ["baseURL"])];
    return [...readStrings(client, ["apiKey", "authToken"]), ...urls.flatMap((url) => collectSecrets({ url }))];
  });
  return [...secrets, ...collectSecrets({ env: process.env }), ...modelSecrets];
}

/** Copies of the records in a value, or in JSON or JSONL text. Empty if `capture` is not serializable. */
function copyRecords(capture: unknown): unknown[] {
  if (typeof capture === "string") {
    const document = tryParseJson(capture, true);
    return document === undefined ? capture.split("\n").map((line) => tryParseJson(line, true) ?? line) : [document];
  }
  try {
    return [parseJson(stringifyJson(capture))];
  } catch {
    return [];
  }
}

/** The records in a capture's encoded parts, such as HAR bodies or gzip bytes, where `feedCapture` can open them. */
function decodeRecords(capture: unknown, { feedCapture }: RedactionOptions): unknown[] {
  const records: unknown[] = [];
  const reader = { read: (record: unknown) => records.push(record), endStreams: () => {} };
  // `feedCapture` ignores what `read` returns.
  feedCapture?.(capture, reader as never, true);
  return records;
}

/** The scenarios as records of a capture, from which a redactor collects their secrets. It may mutate them. */
function convertToRecords(scenarios: readonly ScenarioContent[], options: RedactionOptions): unknown[] {
  return scenarios.flatMap(({ system = options.system, messages = [], expect, toolResults, captures = [] }) =>
    [
      ...(expect?.calls ?? []).flatMap(({ name, arguments: expected }) =>
        createExpectedSamples(expected).flatMap((sample) => (sample === undefined ? [] : { name, arguments: sample })),
      ),
      { scenarioTexts: [system ?? "", ...messages.map(({ content }) => content)], toolResults },
      ...captures.flatMap((capture) => [
        ...(capture instanceof Uint8Array ? [] : [capture]),
        ...decodeRecords(capture, options),
      ]),
    ].flatMap(copyRecords),
  );
}

function chainRedactors(first: Redactor, second: Redactor): Redactor {
  return {
    redactCall: (call) => second.redactCall(first.redactCall(call)),
    redactResult: (result) => second.redactResult(first.redactResult(result)),
    redactText: (text) => second.redactText(first.redactText(text)),
  };
}

/** A redactor that is built on first use, since a match that passes shows no value. */
function createLazyRedactor(create: () => Redactor): Redactor {
  let redactor: Redactor | undefined;
  return {
    redactCall: (call) => (redactor ??= create()).redactCall(call),
    redactResult: (result) => (redactor ??= create()).redactResult(result),
    redactText: (text) => (redactor ??= create()).redactText(text),
  };
}

/**
 * Creates redactors seeded with `options.secrets` and the secrets in `scenarios`, because a model may repeat one
 * where no rule would select it. A redactor in `options` runs first, and only credentials are removed after it.
 */
export async function createScenarioRedactors(
  scenarios: readonly ScenarioContent[],
  options: RedactionOptions,
): Promise<ScenarioRedactors> {
  const { createReplyRedactor, RedactionRun } = await importRedact();
  const credentialRules = { secrets: options.secrets };
  const allRules = { ...options, contracts: toContractRegistry(options)?.contracts };
  const readOptions = { providers: options.providers };
  const createSeededRedactor = (rules: RedactorOptions): Redactor =>
    createLazyRedactor(() => {
      const capture = new RedactionRun(rules, readOptions).forCapture({ asksAsynchronousSchemas: false });
      const pass = capture.collect({ call: () => {}, finding: () => {} });
      const values = convertToRecords(scenarios, options);
      pass.push({ records: values.map((value, index) => ({ value, line: index + 1 })) });
      pass.finish(true);
      return capture.forReports();
    });
  const credentialRedactor = createSeededRedactor(credentialRules);
  const { redactor, replyRedactor } = options;
  return {
    redactor: redactor ? chainRedactors(redactor, credentialRedactor) : createSeededRedactor(allRules),
    replyRedactor: {
      redactReplies: (replies) =>
        createReplyRedactor(replyRedactor ? credentialRules : allRules, readOptions)
          .redactReplies([
            ...(replyRedactor?.redactReplies(replies) ?? replies),
            ...convertToRecords(scenarios, options),
          ])
          .slice(0, replies.length),
      redactCredentials: (call) => credentialRedactor.redactCall(replyRedactor?.redactCredentials(call) ?? call),
    },
  };
}

/** `options` with the redactor for one scenario. */
export async function addRedactor<Options extends RedactionOptions>(
  scenario: ScenarioContent,
  options: Options,
): Promise<WithRedactor<Options>> {
  return { ...options, redactor: (await createScenarioRedactors([scenario], options)).redactor };
}
