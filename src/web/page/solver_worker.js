// The other side of solver.js.
import createCore from "./core.js";

const loading = createCore();

/** @param {MessageEvent<{level: string, language: string, json: Uint8Array}>} event */
self.onmessage = ({ data: { level, language, json } }) =>
    loading.then((core) => postMessage(core.solve(level, language, json))).catch(reportError);
