import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { replaceFound } from "../../src/course/bundle/replace.ts";
import { filesUnder } from "../../src/course/files.ts";

it("one folder holds all that depends on Framework's internals", () => {
  const internal = /observablehq[-_]|_observablehq|@observablehq\/framework|\.observablehq\/cache/;
  const knowing = filesUnder("src")
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .filter((file) => internal.test(readFileSync(`src/${file}`, "utf8")));
  expect(knowing).toContain("course/framework/internals.ts");
  expect(knowing.filter((file) => !file.startsWith("course/framework/"))).toEqual([]);
});

it("a replacement that finds nothing stops the build", () => {
  expect(replaceFound("a b a", "a", "$&c")).toBe("$&c b $&c");
  expect(() => replaceFound("a b a", "z", "c")).toThrow("expected to find z");
  expect(() => replaceFound("a b a", /z/g, "c")).toThrow("expected to find /z/g");
});
