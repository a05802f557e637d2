export interface RedactionSettings {
  /** The paths to remove from every capture, such as `arguments.email`, `rows[*].ssn` or `metadata.**`. */
  paths?: readonly string[];
  /** Paths that apply only inside one tool's arguments, by tool name. */
  tools?: Readonly<Record<string, readonly string[]>>;
  /** The literal replacement for every removed value. By default, placeholders conform to the schema. */
  replacement?: string;
}

export interface RedactionConfig {
  redaction?: RedactionSettings;
}
