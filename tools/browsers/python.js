// Python calls the browser too, where ESLint cannot see it.

import { readdirSync, readFileSync } from "node:fs";

import { members, message } from "./too-new.js";

const used = new RegExp(`\\.(${members.join("|")})\\b`, "g");

for (const file of readdirSync("web", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".py"))) {
  for (const [, name] of readFileSync(`web/${file}`, "utf8").matchAll(used)) {
    console.error(`web/${file}: ${name} ${message}`);
    process.exitCode = 1;
  }
}
