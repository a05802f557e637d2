export { type Artifact, type ArtifactKind, hashText } from "./artifact.ts";
export { type ArtifactOptions, type ArtifactSet, createArtifacts } from "./create-artifacts.ts";
export { createFixtures, type FixtureCase, type ToolFixtures } from "./fixtures/tool-fixtures.ts";
export type { ManifestOptions, OwnedFile, StoredManifest } from "./manifest.ts";
export { formatManifest, isUnedited, parseManifest } from "./manifest.ts";
