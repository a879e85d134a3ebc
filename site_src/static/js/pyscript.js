import { hooks } from "@pyscript/core";

// This hook is for PyScript's own workers, and would need `unsafe-eval`.
hooks.worker.onBeforeRunAsync.clear();
hooks.main.onReady.add(tableside.prepare);
