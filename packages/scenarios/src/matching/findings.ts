import { defineFindings } from "@callpact/core/provider";

export const createMatchFinding = defineFindings({
  "match.missing-call": {
    severity: "error",
    title: "An expected call is missing",
    explanation: "No unpaired call to this tool remains. Each call matches at most one expected call.",
  },
  "match.extra-call": {
    severity: "error",
    title: "A call was not expected",
    explanation: 'Expect it, or set `extraCalls: "allow"`.',
  },
  "match.forbidden-call": {
    severity: "error",
    title: "A forbidden tool was called",
    explanation: "The scenario lists this tool under `never`.",
  },
  "match.wrong-order": {
    severity: "error",
    title: "The calls are in the wrong order",
    explanation: 'Every expected call was made, but the scenario has `order: "exact"`.',
  },
  "match.wrong-value": {
    severity: "error",
    title: "Wrong value",
    explanation: "An argument of the closest call is not what the scenario expects.",
  },
  "match.missing-argument": {
    severity: "error",
    title: "An expected argument is missing",
    explanation: "Wrap the expected value in an `optional` matcher if it may be left out.",
  },
  "match.extra-argument": {
    severity: "error",
    title: "An argument was not expected",
    explanation: 'It is neither expected nor at its schema default. Expect it, or set `extraArguments: "allow"`.',
  },
  "match.invalid-call": {
    severity: "error",
    title: "A call breaks its contract",
    explanation: "The arguments are malformed or violate the schema, or no tool has the call's name.",
  },
  "match.unknown-comparator": {
    severity: "error",
    title: "Unknown comparator",
    explanation: "A `custom` matcher names a comparator that the config's `comparators` lacks, so it fails.",
  },
  "match.undecided": {
    severity: "warning",
    title: "A value is undecided",
    explanation: "Prose differs in wording, or a date is ambiguous. `--judge-model` decides prose.",
  },
  "match.judged": {
    severity: "info",
    title: "The judge accepted other wording",
    explanation: "The text differs from the pinned text, and the judge found that it means the same.",
  },
});
