import { expect, test } from "vitest";
import { releaseAddresses } from "./addresses.ts";

const REPOSITORY = "https://example.test/owner/name";

test("the manifest's address outlives a release, and the download's does not", () => {
  const [first, second] = ["1.0.0", "1.0.1"].map((version) =>
    releaseAddresses(REPOSITORY, `v${version}`, version),
  );
  expect(second?.manifest).toBe(first?.manifest);
  expect(second?.download).not.toBe(first?.download);
});

test.for(["/", ".git"])("drops a trailing %s", (ending) => {
  expect(releaseAddresses(REPOSITORY + ending, "v1.0.0", "1.0.0").url).toBe(REPOSITORY);
});

test.for(["v1.0.1", "1.0.0", "main"])("refuses the tag %s for 1.0.0", (tag) => {
  expect(() => releaseAddresses(REPOSITORY, tag, "1.0.0")).toThrow("must be v1.0.0");
});

test.for(["owner/name", "https://example.test/", "git@example.test:owner/name"])(
  "refuses %s",
  (repository) => {
    expect(() => releaseAddresses(repository, "v1.0.0", "1.0.0")).toThrow("--repository");
  },
);
