// A form marked data-live is drawn anew by the server as it is filled in. The reply is merged into the page
// and not swapped for it, so that focus, selection and whatever was typed in the meantime all stay.
"use strict";

(() => {
  const USERS_OWN = new Set(["checked", "open"]);
  const isControl = (node) => node.matches("input:not([type=hidden], [type=checkbox], [type=radio]), textarea");
  const isSame = (a, b) => a.nodeName === b.nodeName && (a.id ?? "") === (b.id ?? "") && a.type === b.type;

  function mergeAttributes(shown, sent) {
    const isKept = (name) => USERS_OWN.has(name) || (name === "value" && isControl(shown));
    for (const name of shown.getAttributeNames()) {
      if (!sent.hasAttribute(name) && !isKept(name)) shown.removeAttribute(name);
    }
    for (const { name, value } of sent.attributes) {
      if (shown.getAttribute(name) !== value && !isKept(name)) shown.setAttribute(name, value);
    }
  }

  function mergeChildren(shown, sent) {
    let next = shown.firstChild;
    for (const wanted of [...sent.childNodes]) {
      let match = next;
      // Only an element with an id is looked for further on; any other must be the next in line.
      while (match && wanted.id && !isSame(match, wanted)) match = match.nextSibling;
      if (match && isSame(match, wanted)) {
        while (next !== match) next = removed(next);
        merge(match, wanted);
        next = match.nextSibling;
      } else {
        shown.insertBefore(wanted, next);
      }
    }
    while (next) next = removed(next);
  }

  function mergeOptions(shown, sent) {
    const listing = (select) => JSON.stringify([...select.options].map((option) => [option.value, option.text, option.parentNode.label]));
    if (listing(shown) === listing(sent)) return;
    const chosen = [...sent.options].some((option) => option.value === shown.value) ? shown.value : sent.value;
    shown.replaceChildren(...sent.children);
    shown.value = chosen;
  }

  function removed(node) {
    const following = node.nextSibling;
    node.remove();
    return following;
  }

  function merge(shown, sent) {
    if (shown.nodeType !== Node.ELEMENT_NODE) {
      if (shown.nodeValue !== sent.nodeValue) shown.nodeValue = sent.nodeValue;
      return;
    }
    if (shown.hasAttribute("data-kept")) return;
    mergeAttributes(shown, sent);
    if (shown.matches("select")) {
      mergeOptions(shown, sent);
    } else if (!isControl(shown)) {
      mergeChildren(shown, sent);
    } else if (sent.hasAttribute("data-suggested") && shown.value === shown.defaultValue) {
      // The server's suggestion replaces its earlier one, but never what the user made of it.
      shown.defaultValue = shown.value = sent.defaultValue;
    }
  }

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (!detail.shouldSwap || !detail.target.hasAttribute("data-live")) return;
    detail.shouldSwap = false;
    const reply = new DOMParser().parseFromString(detail.serverResponse, "text/html");
    merge(detail.target, reply.getElementById(detail.target.id));
    htmx.process(detail.target);
  });
})();
