import { getGroupSpan, type Span, shiftSpans } from "../span.ts";
import { findFieldSpans } from "./credential-fields.ts";
import type { CredentialKind } from "./credential-names.ts";

interface CommandRule {
  command: RegExp;
  /** Matches up to the first character of the argument. */
  flag: RegExp;
  /** `user` is `name:password`, or a key with an empty password. */
  kind: CredentialKind | "user";
}

const defineRule = (commands: string, flag: string, kind: CommandRule["kind"] = "secret"): CommandRule => ({
  command: new RegExp(String.raw`(?<![\w-])(?:${commands})(?:\.exe)?(?= )`, "g"),
  flag: new RegExp(String.raw`\s(?:${flag})(?![\s-])`, "g"),
  kind,
});

/** Flags whose meaning depends on the program. A flag such as `--password` is found as an assignment. */
const COMMAND_RULES = [
  defineRule("curl", "-[sSfLkvi]{0,6}[uU] ?|--(?:proxy-)?user[ =]", "user"),
  defineRule("curl", "-b ?", "cookie"),
  defineRule("https?|xh", "-a ", "user"),
  defineRule("smbclient", "-U ?", "user"),
  defineRule("mysql(?:dump|admin|import|sh)?|mariadb(?:-dump)?|7z|unrar", "-p"),
  defineRule(
    "(?:docker|podman|az|oc|cf|registry|skopeo) login|twine upload|mongo(?:sh|dump|restore|export|import)?",
    "-p ",
  ),
  defineRule("sshpass", "(?<=sshpass )-p ?"),
  defineRule("redis-cli", "-a "),
  defineRule("sqlcmd|bcp|mosquitto_[ps]ub|zip|unzip", "-P ?"),
  defineRule("ldap(?:search|add|modify|delete|whoami)", "-w "),
  defineRule("ConvertTo-SecureString", "(?<=String )(?:-String )?(?=.{1,200}-AsPlainText)"),
  defineRule("openssl", "-k |-pass(?:in|out|word)? pass:"),
];

const PIPED_PASSWORD_PATTERN =
  /\b(?:echo|printf)(?: -n)? ["']?([^\s"']{1,2000})["']? \| [^\n|]{0,200}(?:--password-stdin|--with-token|sudo -S)/dg;
const SHELL_WORD_PATTERN = /"([^"\n]{1,2000})"|'([^'\n]{1,2000})'|([^\s"'`\\]{0,2000}[^\s"'`\\;])/dy;
/** A line break that no backslash, caret or backtick continues, or a shell operator. */
const COMMAND_END_PATTERN = /(?<![\\^`]\r?)\n| (?:&&|\|\|?) /;

function findArgumentSpans(kind: CommandRule["kind"], argument: string): Span[] {
  if (kind !== "user") return findFieldSpans(kind, argument, false);
  const separator = argument.search(/[:%]/);
  if (separator === -1) return [];
  const password = { start: separator + 1, end: argument.length };
  return [...findFieldSpans("opaque", argument.slice(0, separator), false), password];
}

/** Finds the credentials that command lines pass in short flags, such as `curl -u` and `mysql -p`. */
export function findCommandCredentials(text: string): Span[] {
  if (!/\s-[-A-Za-z]/.test(text)) return [];
  const spans = Array.from(text.matchAll(PIPED_PASSWORD_PATTERN), (match) => getGroupSpan(match));
  for (const { command, flag, kind } of COMMAND_RULES) {
    const offsets = Array.from(text.matchAll(command), ({ index }) => index);
    for (const [index, offset] of offsets.entries()) {
      const [line = ""] = text.slice(offset, offsets[index + 1]).split(COMMAND_END_PATTERN, 1);
      for (const match of line.matchAll(flag)) {
        SHELL_WORD_PATTERN.lastIndex = match.index + match[0].length;
        const [start = 0, end = 0] = SHELL_WORD_PATTERN.exec(line)?.indices?.findLast(Boolean) ?? [];
        spans.push(...shiftSpans(findArgumentSpans(kind, line.slice(start, end)), offset + start));
      }
    }
  }
  return spans;
}
