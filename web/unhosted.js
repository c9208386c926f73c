// Browsers load no modules from a folder on disk, so there this plain script is all that runs.
if (location.protocol === "file:") {
  document.body.textContent =
    "This page must come from a web host. To try it here, run `python3 -m http.server` in its " +
    "folder, and open the address that it prints.";
}
