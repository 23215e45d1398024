// Runs inside_pyodide.py under Pyodide itself: only its own Python can make bytecode that it will load.

import { readFileSync } from "node:fs";

import { loadPyodide } from "pyodide";

/** @type {{ sources: string, output: string }} */
const { sources, output } = JSON.parse(readFileSync(0, "utf8"));

// Without column numbers in it, the bytecode is much smaller. Tracebacks still name their lines.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/output", output);

// PyScript writes its Python package out of this module at each start, and compiles it. Ours comes first.
const pyscriptFiles = new URL("../../node_modules/@pyscript/core/src/stdlib/pyscript.js", import.meta.url);
pyodide.FS.writeFile("/pyscript.json", JSON.stringify((await import(pyscriptFiles.href)).default.pyscript));

pyodide.FS.writeFile("/inside_pyodide.py", readFileSync(new URL("inside_pyodide.py", import.meta.url)));
pyodide.runPython("exec(open('/inside_pyodide.py').read())");
