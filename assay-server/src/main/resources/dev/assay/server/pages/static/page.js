// What HTML alone cannot do: menus that close, dialogs, ticking many boxes, and the search bar's keys.
"use strict";

(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const sent = new Set();

  function countTicks(form) {
    const boxes = all(".pick", form);
    const ticked = boxes.filter((box) => box.checked).length;
    all("[data-ticked]", form).forEach((count) => (count.textContent = ticked));
    all("input[data-tick]", form).forEach((box) => {
      box.checked = ticked > 0 && ticked === boxes.length;
      box.indeterminate = ticked > 0 && ticked < boxes.length;
    });
  }

  document.addEventListener("click", ({ target }) => {
    all("details.menu[open]").forEach((menu) => {
      if (!menu.contains(target) || target.closest(".options")) menu.open = false;
    });
    const ticker = target.closest("[data-tick]");
    if (ticker) {
      const tick = ticker.type === "checkbox" ? ticker.checked : ticker.dataset.tick === "all";
      all(".pick", ticker.form).forEach((box) => (box.checked = tick));
    }
    if (target.closest("[data-close]")) target.closest("dialog").close();
    if (target.closest("[data-dismiss]")) target.closest(".toast").hidePopover();
    if (target.matches("[data-select]")) target.select();
  });

  document.addEventListener("change", ({ target }) => {
    if (target.matches(".pick, [data-tick]")) countTicks(target.form);
    if (target.matches("[data-submits]")) target.form.requestSubmit();
  });

  document.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm;
    if (event.target.method !== "post") return;
    if (sent.has(event.target) || (question && !confirm(question))) return event.preventDefault();
    // A double click must not save twice.
    sent.add(event.target);
    setTimeout(() => sent.delete(event.target), 3000);
  });

  document.addEventListener("input", ({ target }) => {
    all("[data-outdated]", target.form ?? target).forEach((note) => (note.hidden = false));
  });

  document.addEventListener("keydown", (event) => {
    const search = document.querySelector(".search");
    if (event.key === "/" && search && !event.target.matches("input, textarea, select")) {
      event.preventDefault();
      search.querySelector("input").focus();
    } else if (event.key === "Escape") {
      event.target.closest("details.menu[open]")?.querySelector("summary").focus();
      all("details.menu[open]").forEach((menu) => (menu.open = false));
      if (search?.contains(event.target)) event.target.blur();
    } else if ((event.key === "ArrowDown" || event.key === "ArrowUp") && search?.contains(event.target)) {
      event.preventDefault();
      const stops = all("input, a", search);
      stops[stops.indexOf(event.target) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
  });

  // Safari gives a clicked link no focus, and the suggestions would vanish before the click ends.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest(".suggestions")) event.preventDefault();
  });

  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.target.matches("dialog") && !detail.target.open) detail.target.showModal();
    if (detail.target.matches(".toast")) detail.target.togglePopover(true);
  });

  document.addEventListener("htmx:sendError", () => document.getElementById("offline").togglePopover(true));
  document.addEventListener("htmx:beforeOnLoad", () => all(".toast:popover-open").forEach((toast) => toast.hidePopover()));

  addEventListener("pageshow", () => {
    sent.clear();
    all("form:has(.pick)").forEach(countTicks);
    document.querySelector("[aria-invalid=true]")?.focus();
  });
})();
