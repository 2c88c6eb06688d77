// Files come in by the picker or a drop, and go out as downloads. Links come and go by the address bar.
import { element } from "./elements.js";

/** Long enough for any browser to have begun the download. */
const downloadMilliseconds = 60_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
    const link = document.createElement("a");
    // With this type, no browser adds an ending of its own to the name.
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), downloadMilliseconds);
}

export function pickFile() {
    element("picker", HTMLInputElement).click();
}

/**
 * @param {(file: File) => Promise<void>} openFile
 * @param {(text: string) => void} openText
 */
export function listenForFiles(openFile, openText) {
    /** @param {File[]} files */
    async function openEach(files) {
        for (const file of files) await openFile(file);
    }

    const picker = element("picker", HTMLInputElement);
    picker.addEventListener("change", () => {
        openEach([...(picker.files ?? [])]);
        picker.value = ""; // Or the same file could not be picked twice.
    });

    /** @param {DragEvent} event */
    const isForTheTextBox = ({ target, dataTransfer }) =>
        target instanceof HTMLTextAreaElement && !dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => isForTheTextBox(event) || event.preventDefault());
    addEventListener("drop", (event) => {
        if (!event.dataTransfer || isForTheTextBox(event)) return;
        event.preventDefault(); // The browser would leave the game for the file.
        const { files } = event.dataTransfer;
        if (files.length > 0) openEach([...files]);
        else openText(event.dataTransfer.getData("text/plain") || event.dataTransfer.getData("text/uri-list"));
    });
}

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
