import { getGroupSpan, type Span } from "../span.ts";

const SINGLE_WORD_PATTERN = /^(?:[A-Za-z][a-z]{0,11}|[A-Z]{1,12}|\d{1,5}|.{1,3})$/;
const CREDENTIAL_AFFIX_PATTERN = /.(?:secret|password|token|key)$|^(?:secret|password)./i;
const DUMMY_PHRASE_PATTERN = /^(?:lm-?studio|no(?:t|ne)?[-_ ](?:needed|required|used|set|key)|llama[.-]cpp)$/i;

/** Whether a configured secret also occurs in ordinary text, as the dummy keys `ollama` and `EMPTY` do. */
export const isWeakSecret = (value: string): boolean =>
  (SINGLE_WORD_PATTERN.test(value) && !CREDENTIAL_AFFIX_PATTERN.test(value)) || DUMMY_PHRASE_PATTERN.test(value);

/** A credential noun, then the value: `Bearer x`, `key "x"`, `password is x`, `API key provided: x`. */
const LABELLED_WORD_PATTERN =
  /(?:key|token|secret|passw(?:or)?d|passphrase|credentials?|authorization|bearer)(?=(?:(?: \w{1,12}){0,3}["']? ?[:=] ?| is | was | )["'`]?([^\s"'`,;()<>]{0,23}[^\s"'`,;()<>.!?:]))/dgi;

/** Finds the words that directly follow a credential noun and satisfy `isSecret`. */
export function findLabelledSecrets(text: string, isSecret: (word: string) => boolean): Span[] {
  return [...text.matchAll(LABELLED_WORD_PATTERN)]
    .filter(([, word = ""]) => isSecret(word))
    .map((match) => ({ ...getGroupSpan(match), value: `\0${match[1]}` }));
}

/** Default passwords and dummy keys that are also product names or frequent words. */
const DEFAULT_PASSWORDS = new Set(
  `admin administrator anything app application blank changed database debug demo dev development docker dummy elastic
  empty fake grafana guest hello keycloak kibana local localhost localstack login manager mariadb master minio mock
  mongo mongodb mysql neo4j never nothing ollama openai oracle pass postgres postgresql private production public
  rabbitmq redis root sample secret server service something staging temp testing token ubuntu unused vagrant value
  welcome whatever wordpress`.split(/\s+/),
);

/** Whether a credential that was found in a capture also occurs in ordinary text, as `postgres` does. */
export const isDefaultPassword = (value: string): boolean =>
  value.length < 16 && (DEFAULT_PASSWORDS.has(value.toLowerCase()) || DUMMY_PHRASE_PATTERN.test(value));
