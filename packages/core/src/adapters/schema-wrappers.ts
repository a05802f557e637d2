/** The key under which a JSON Schema contract carries the `validate` function, or the schema, that its framework also runs. */
export const FRAMEWORK_VALIDATOR_KEY: unique symbol = Symbol.for("callpact.framework-validator");

/** The key under which a wrapper that only changes a schema's JSON Schema carries the original. */
export const WRAPPED_SCHEMA_KEY: unique symbol = Symbol.for("callpact.wrapped-schema");
