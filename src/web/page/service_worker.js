// Keeps a copy of the game for when there is no connection. ../wasm/site.cmake fills in `folder` and `files`.
//
// The page is asked of the host first, so a new version shows at the next visit. Its worker then waits until the old
// version's tabs have closed, as they may still want their own files, and only then removes those.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = "@folder@";
const files = "@files@".split(";");

/** Other copies of the game may be on the same host, so each keeps to the caches that are named for its own address. */
const { scope } = worker.registration;
const cacheName = `${scope} ${folder}`;
const patienceMilliseconds = 3000;

async function keepCopy() {
    const cache = await caches.open(cacheName);
    await cache.addAll([new Request(scope, { cache: "no-cache" }), ...files.map((file) => `${folder}/${file}`)]);
}

async function removeOlderCopies() {
    for (const name of await caches.keys()) {
        if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
    const fresh = fetch(request, { cache: "no-cache" });
    const late = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
    const answer = await Promise.race([fresh.catch(() => null), late]);
    if (answer instanceof Response && answer.status < 500) return answer;
    return (await caches.match(scope, { cacheName })) ?? fresh;
}

/** @param {Request} request */
async function file(request) {
    return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderCopies()));
worker.addEventListener("fetch", (event) => {
    const [address] = event.request.url.split(/[?#]/);
    if (address === scope || address === `${scope}index.html`) event.respondWith(page(event.request));
    else if (address.startsWith(`${scope}${folder}/`)) event.respondWith(file(event.request));
});
