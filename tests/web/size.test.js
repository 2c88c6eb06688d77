import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { site } from "./browser.js";

test("the whole folder, with every language, is within 1.8 MB when compressed", (t) => {
    const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((name) => path.join(site, name));
    const sizes = paths.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= 1_800_000, `${total} bytes`);
});
