// The rules are imported individually, because the preset imports Node modules and does not bundle for a browser.
import { creator as aws } from "@secretlint/secretlint-rule-aws";
import { creator as github } from "@secretlint/secretlint-rule-github";
import { creator as npm } from "@secretlint/secretlint-rule-npm";
import { creator as privateKey } from "@secretlint/secretlint-rule-privatekey";
import { creator as sendgrid } from "@secretlint/secretlint-rule-sendgrid";
import { creator as slack } from "@secretlint/secretlint-rule-slack";
import type { Span } from "../span.ts";

interface SecretlintReport {
  message: Record<string, string | undefined>;
  range: readonly [number, number];
}

type Scanner = { file(source: { content: string }): unknown };
type ScannerFactory = (context: object, options: object) => Scanner;

const reports: SecretlintReport[] = [];
let scanners: Scanner[] | undefined;

// secretlint's own runner is asynchronous, and its rules are not, so they are run directly.
function createScanners(): Scanner[] {
  const context = {
    createTranslator: () => (_id: string, details: object) => details,
    report: (report: SecretlintReport) => reports.push(report),
  };
  return [aws, github, npm, privateKey, sendgrid, slack].map((rule) => (rule.create as ScannerFactory)(context, {}));
}

/** The spans in which secretlint's rules find a credential. */
export function findSecretlintSpans(content: string): Span[] {
  for (const scanner of (scanners ??= createScanners())) scanner.file({ content });
  return reports.splice(0).map(({ message, range: [start, end] }) => {
    // Some ranges start at the label before the key.
    const offset = message.KEY ? content.indexOf(message.KEY, start) : -1;
    return offset === -1 ? { start, end } : { start: offset, end: offset + (message.KEY?.length ?? 0) };
  });
}
