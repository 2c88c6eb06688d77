// The other side of solver.js.
import createCore from "./core.js";

const loading = createCore();

/** @param {MessageEvent<{level: string, language: string, mo: Uint8Array}>} event */
self.onmessage = ({ data: { level, language, mo } }) =>
    loading.then((core) => postMessage(core.solve(level, language, mo))).catch(reportError);
