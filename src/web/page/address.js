// The link in the address bar. It stays there only while what it holds is showing, so a reload never goes back to it.

export class Address {
    /** @type {string | undefined} What was showing when the link was opened or made. */
    #edition;
    #isNew = false;

    /** @param {(link: string) => void} open */
    constructor(open) {
        const openFragment = () => {
            if (location.hash === "") return;
            this.#isNew = true;
            open(location.hash);
        };
        addEventListener("hashchange", openFragment);
        openFragment();
    }

    /**
     * Returns the whole link.
     * @param {string} fragment
     */
    show(fragment) {
        this.#isNew = true;
        history.replaceState(null, "", fragment);
        return location.origin + location.pathname + fragment;
    }

    /**
     * Call after each frame.
     * @param {string} edition
     */
    follow(edition) {
        if (this.#isNew) this.#edition = edition;
        this.#isNew = false;
        if (this.#edition === undefined || (edition !== "" && edition === this.#edition)) return;
        this.#edition = undefined;
        history.replaceState(null, "", location.pathname + location.search);
    }
}
