export { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
