// Runs one module's tests on the page's own MicroPython. Standard input: {files, module}.
import { dirname } from "node:path/posix";
import { json } from "node:stream/consumers";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const { files, module } = await json(process.stdin);
const python = await loadMicroPython({ heapsize: 64 * 2 ** 20 });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(path));
  python.FS.writeFile(path, text);
}
try {
  python.runPython(`import sys; sys.path.append("/"); import ${module} as suite`);
  python.runPython(`names = " ".join(sorted(n for n in dir(suite) if n.startswith("test_")))`);
  // A call for each test, since garbage is collected only between calls.
  for (const name of python.globals.get("names").split(" ")) {
    console.log(name);
    python.runPython(`suite.${name}()`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
