// A browser loads no modules from file://, so this one script is not a module, and says what to do.
if (location.protocol === "file:") {
    document.getElementById("bar")?.remove();
    document
        .getElementById("notice-text")
        ?.replaceChildren(
            "Coin-Coop cannot start from a file. Put this folder on a web host, or run " +
                "“python3 -m http.server” in it and open http://localhost:8000/.",
        );
}
