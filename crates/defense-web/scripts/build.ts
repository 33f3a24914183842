/** The second half of `cargo xtask web`: from `generated/` to the page and the npm package. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { compile } from "json-schema-to-typescript";
import { fromRoot, PACKAGE, PAGE } from "./paths.js";

const WASM = "generated/defense_bg.wasm";
const BUNDLED = ["fflate", "preact", "uplot", "valibot"];
const BUNDLING: BuildOptions = {
  bundle: true,
  format: "esm",
  target: ["chrome115", "firefox121", "safari16.4"],
  logLevel: "warning",
};

const text = (path: string): string => readFileSync(path, "utf8");

function empty(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/** Mends the two kinds of schema that would otherwise get a poor type. */
function simplified(key: string, node: Record<string, unknown> | null): unknown {
  // With a description beside it, a reference becomes a second, numbered copy of its type.
  if (node?.$ref) return { $ref: node.$ref };
  const isAnything = key !== "properties" && node?.description && Object.keys(node).length === 1;
  return isAnything ? { ...node, tsType: "unknown" } : node;
}

async function writeTypes(name: string): Promise<void> {
  const schema = JSON.parse(text(`generated/${name}.json`), simplified);
  const options = {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: "// Made from the Rust types.",
  };
  writeFileSync(`generated/${name}.d.ts`, await compile(schema, name, options));
}

/** Our licence, those of the engine's crates, and those of the bundled npm packages. */
function licences(): string {
  const of = (name: string) => {
    const file = readdirSync(`node_modules/${name}`).find((it) => /^licen[cs]e/i.test(it));
    return `${name}\n\n${text(`node_modules/${name}/${file}`)}`;
  };
  const own = `defense, under version 2 of this licence or any later one\n\n${text(fromRoot("LICENSE"))}`;
  return [own, text("generated/crates.txt"), ...BUNDLED.map(of)].join(`\n${"-".repeat(80)}\n`);
}

/** The glue has no way to give the engine more imports, which its first part needs. */
function extendGlue(): void {
  if (text("generated/defense.js").includes("addImports")) return;
  appendFileSync(
    "generated/defense.js",
    `export function addImports(more) {
      const own = __wbg_get_imports;
      __wbg_get_imports = () => ({ ...own(), ...more });
    }\n`,
  );
  appendFileSync("generated/defense.d.ts", "export function addImports(more: WebAssembly.Imports): void;\n");
}

async function placeEngine(): Promise<void> {
  const [program, first] = [process.env.DEFENSE_WASM_SPLIT, join(PAGE, "defense.wasm")];
  if (!program) return copyFileSync(WASM, first);
  // It imports the glue, which must be extended first.
  const { split } = await import("./split.js");
  await split(program, WASM, first, join(PAGE, "rest.wasm"));
}

async function buildPage(): Promise<void> {
  empty(PAGE);
  cpSync("page/static", PAGE, { recursive: true });
  await placeEngine();
  writeFileSync(join(PAGE, "licences.txt"), licences());
  const entryPoints = [
    { in: "page/main.tsx", out: "page" },
    { in: "page/style/page.css", out: "page" },
    { in: "page/worker.ts", out: "worker" },
  ];
  await build({ ...BUNDLING, entryPoints, outdir: PAGE, minify: true });

  const hash = createHash("sha256");
  for (const file of readdirSync(PAGE).sort()) hash.update(readFileSync(join(PAGE, file)));
  const index = join(PAGE, "index.html");
  writeFileSync(index, text(index).replaceAll("?BUILD", `?${hash.digest("hex").slice(0, 10)}`));
}

async function buildPackage(): Promise<void> {
  empty(PACKAGE);
  await build({ ...BUNDLING, entryPoints: ["js/index.ts"], outdir: PACKAGE });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "js/tsconfig.json"], { stdio: "inherit" });
  mkdirSync(join(PACKAGE, "types/generated"));
  for (const file of ["arguments.d.ts", "results.d.ts"]) {
    copyFileSync(`generated/${file}`, join(PACKAGE, "types/generated", file));
  }
  rmSync(join(PACKAGE, "types/js/engine.d.ts"));
  copyFileSync(WASM, join(PACKAGE, "defense.wasm"));
  copyFileSync(fromRoot("LICENSE"), join(PACKAGE, "LICENSE"));
  copyFileSync("generated/crates.txt", join(PACKAGE, "LICENSE-THIRD-PARTY"));
  copyFileSync("js/README.md", join(PACKAGE, "README.md"));
  const { name, ...rest } = JSON.parse(text("js/manifest.json"));
  const manifest = { name, version: process.env.DEFENSE_VERSION, ...rest };
  writeFileSync(join(PACKAGE, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

if (!process.env.DEFENSE_VERSION) throw new Error("run this through `cargo xtask web`");
await Promise.all(["arguments", "results"].map(writeTypes));
extendGlue();
await buildPage();
await buildPackage();
