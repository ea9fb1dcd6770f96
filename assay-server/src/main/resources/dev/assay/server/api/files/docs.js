"use strict";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function address(path, parameters, values) {
  const query = new URLSearchParams();
  for (const { name, in: place } of parameters) {
    const value = values.get(name);
    if (place === "path") {
      path = path.replace(`{${name}}`, encodeURIComponent(value));
    } else if (value) {
      query.append(name, value);
    }
  }
  return query.size ? `${path}?${query}` : path;
}

async function send(method, url, body) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRF-Token": document.querySelector("meta[name=csrf-token]").content,
  };
  const reply = await fetch(url, { method, headers, body });
  return `${method} ${url}\n${reply.status} ${reply.statusText}\n\n${indented(await reply.text())}`;
}

// Numbers are kept as they were sent: parsing them would round the long ones.
function indented(text) {
  try {
    const exact = (key, value, { source } = {}) => (typeof value === "number" && source ? JSON.rawJSON(source) : value);
    return JSON.stringify(JSON.parse(text, exact), null, 2);
  } catch {
    return text;
  }
}

function operationForm(path, method, operation) {
  const parameters = operation.parameters;
  const form = element("form", {}, element("p", {}, `Role: ${operation["x-role"] ?? "none"}.`));
  for (const { name, required = false, description = "" } of parameters) {
    form.append(element("label", {}, element("span", {}, element("code", {}, name), ` ${description}`), element("input", { name, required })));
  }
  const example = operation.requestBody?.content["application/json"].example;
  if (example) {
    const value = JSON.stringify(example, null, 2);
    form.append(element("label", {}, "Body", element("textarea", { name: "$body", value, rows: Math.min(20, value.split("\n").length), spellcheck: false })));
  }
  const answer = element("pre", { tabIndex: 0, ariaLive: "polite" });
  form.append(element("p", {}, `Replies: ${Object.keys(operation.responses).join(", ")}`), element("button", {}, "Send"), answer);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const values = new FormData(form);
    answer.textContent = "Waiting…";
    answer.textContent = await send(method, address(path, parameters, values), values.get("$body")).catch(String);
  });
  return form;
}

async function show() {
  const api = await (await fetch("/api/openapi.json")).json();
  const sections = new Map(api.tags.map(({ name }) => [name, element("section", {}, element("h2", {}, name))]));
  for (const [path, operations] of Object.entries(api.paths)) {
    for (const [verb, operation] of Object.entries(operations)) {
      const method = verb.toUpperCase();
      const summary = element("summary", {}, element("b", {}, method), element("code", {}, path), operation.summary);
      sections.get(operation.tags[0]).append(element("details", {}, summary, operationForm(path, method, operation)));
    }
  }
  document.getElementById("operations").append(...sections.values());
}

show();
