// Whether the browser will keep what is stored. Most may delete it unasked, and the player should hear of that once.

const toldItem = "coin-coop told of keeping";

/** Only a page of the same site may read the address of the one that frames it. */
function isInAnotherSite() {
    try {
        return window.top?.location.origin !== location.origin;
    } catch {
        return true;
    }
}

/** Asks for lasting storage. Returns the page's word for why there is none, if so. */
async function doubt() {
    const lasting = await navigator.storage?.persist?.().catch(() => false);
    if (isInAnotherSite()) return "keptInFrame";
    // Only Safari has this field. It is true on the Home Screen, where a site's storage does not expire.
    if ("standalone" in navigator) return navigator.standalone ? undefined : "keptForAWeek";
    return lasting ? undefined : "keptWhileRoom";
}

/** Call it at a visit's first save. Returns the page's word for a doubt that the player has not been told of. */
export async function askToKeep() {
    const word = await doubt();
    try {
        if (word === undefined || localStorage.getItem(toldItem) === word) return undefined;
        localStorage.setItem(toldItem, word);
    } catch (error) {
        console.warn(error);
    }
    return word;
}
