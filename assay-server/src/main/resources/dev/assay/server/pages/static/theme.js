// Loaded before the page is painted, so that a chosen theme never flashes.
"use strict";

if (localStorage.getItem("assay-theme")) {
  document.documentElement.dataset.theme = localStorage.getItem("assay-theme");
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-theme-switch]")) return;
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = next;
  // Switching back to the system's theme follows the system again.
  if (next === system) localStorage.removeItem("assay-theme");
  else localStorage.setItem("assay-theme", next);
  document.dispatchEvent(new Event("assay:theme"));
});
