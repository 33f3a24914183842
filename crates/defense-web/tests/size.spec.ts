import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { pageSize } from "../scripts/size.js";

test("the page is under 1 MB with gzip", () => {
  expect(pageSize(gzipSync)).toBeLessThan(1_000_000);
});
