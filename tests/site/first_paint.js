// Reads addresses, position codes and diagrams as the first paint does.

import { readFileSync } from "node:fs";

import { headerOf, lowerCased, readAddress } from "../../web/page/address.js";
import { readDiagram } from "../../web/page/diagram.js";
import { readPosition } from "../../web/page/position-code.js";

const { tables, reader, inputs } = JSON.parse(readFileSync(0, "utf8"));
const readers = {
  address: (search) => readAddress(lowerCased(search), tables),
  header: (code) => headerOf(code, tables),
  position: (code) => readPosition(code, tables),
  diagram: (text) => readDiagram(text),
};
process.stdout.write(JSON.stringify(inputs.map(readers[reader])));
