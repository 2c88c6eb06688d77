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
/** Not every host answers for the folder itself. */
const index = `${scope}index.html`;
const patienceMilliseconds = 3000;

async function fetchPage() {
    const answer = await fetch(index, { cache: "no-cache" });
    // Some hosts redirect it to the folder, and a browser shows no page that is marked as redirected.
    return new Response(answer.body, answer);
}

async function keepCopy() {
    const cache = await caches.open(cacheName);
    await cache.addAll(files.map((file) => `${folder}/${file}`));
    const answer = await fetchPage();
    if (!answer.ok) throw new Error(`the host answered ${answer.status} for ${index}`);
    await cache.put(index, answer);
}

async function removeOlderCopies() {
    for (const name of await caches.keys()) {
        if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
}

async function page() {
    const fresh = fetchPage();
    const late = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
    const answer = await Promise.race([fresh.catch(() => null), late]);
    if (answer instanceof Response && answer.status < 500) return answer;
    return (await caches.match(index, { cacheName })) ?? fresh;
}

/** @param {Request} request */
async function file(request) {
    return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderCopies()));
worker.addEventListener("fetch", (event) => {
    const [address] = event.request.url.split(/[?#]/);
    if (address === scope || address === index) event.respondWith(page());
    else if (address.startsWith(`${scope}${folder}/`)) event.respondWith(file(event.request));
});
