// The other side of solver.js.
import createCore from "./core.js";

const loading = createCore();

/** @param {MessageEvent<{level: string, proof: string, language: string, json: Uint8Array}>} event */
self.onmessage = ({ data: { level, proof, language, json } }) =>
    loading.then((core) => postMessage(core.solve(level, proof, language, json))).catch(reportError);
