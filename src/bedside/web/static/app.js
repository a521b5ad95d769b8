// Shows the options of the line or check that is chosen.
function showChosen() {
  for (const part of document.querySelectorAll("[data-shown-by]")) {
    part.hidden = part.disabled = part.form.elements[part.dataset.shownBy].value !== part.dataset.value;
  }
}
document.addEventListener("DOMContentLoaded", showChosen);

document.addEventListener("change", ({ target }) => {
  showChosen();
  if (!target.dataset.ticksAll) return;
  for (const box of document.getElementsByName(target.dataset.ticksAll)) box.checked = target.checked;
});

// A refused form starts at its first mistake. This waits until the browser has gone to any #fragment.
window.addEventListener("load", () => {
  const first = document.querySelector("[aria-invalid]") ?? document.querySelector("[role=alert][tabindex]");
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
});

// A double click sends a form once, even where its two requests would reach different servers.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
});

// When a page's own request fails, the page says why and stops claiming that work goes on.
const RETRY_MILLISECONDS = 5000;

function causeOf({ status, responseText }) {
  if (!status) return "Bedside did not answer. The server may have stopped, or the network may be down.";
  if (status === 404) return "What this page shows has been deleted.";
  const answer = new DOMParser().parseFromString(responseText, "text/html");
  return answer.getElementById("cause")?.textContent ?? `The server answered with the status ${status}.`;
}

function showStalled({ detail: { elt: source, xhr, requestConfig } }) {
  for (const claim of document.querySelectorAll("[data-if-stalled]")) claim.textContent = claim.dataset.ifStalled;
  if (!document.querySelector(".stalled")) {
    // It goes inside what the next answer replaces.
    htmx.find(source.getAttribute("hx-select")).prepend(htmx.find("#stalled").content.cloneNode(true));
  }
  const retry = () => htmx.trigger(source, "retry");
  htmx.find(".stalled span").textContent = causeOf(xhr);
  htmx.find(".stalled button").onclick = retry;
  clearTimeout(source.nextTry);
  if (xhr.status === 404) htmx.find(".stalled button").remove();
  else if (requestConfig.verb === "get") source.nextTry = setTimeout(retry, RETRY_MILLISECONDS);
}
for (const failure of ["sendError", "responseError", "timeout"]) {
  document.addEventListener(`htmx:${failure}`, showStalled);
}

document.addEventListener("submit", ({ submitter }) => {
  if (!submitter?.dataset.busy) return;
  submitter.textContent = submitter.dataset.busy;
  submitter.setAttribute("aria-disabled", "true");
});

// Reviewing a call by keyboard.
function verdicts() {
  return [...document.querySelectorAll(".verdict")];
}

function currentVerdict() {
  return (
    document.activeElement.closest(".verdict") ??
    document.querySelector(".verdict.fail:not(.advisory)") ??
    verdicts()[0]
  );
}

function moveBy(step) {
  const all = verdicts();
  const index = all.indexOf(document.activeElement.closest(".verdict"));
  all.at(index < 0 ? Math.min(step, 0) : (index + step) % all.length)?.focus();
}

const SHORTCUTS = {
  n: () => document.querySelector("a[rel=next]")?.click(),
  p: () => document.querySelector("a[rel=prev]")?.click(),
  j: () => moveBy(1),
  k: () => moveBy(-1),
  a: () => currentVerdict()?.querySelector(".agree")?.click(),
  o: () => {
    const form = currentVerdict()?.querySelector("details");
    if (!form) return;
    form.open = true;
    form.querySelector("[name=note]").focus();
  },
};

document.addEventListener("keydown", (event) => {
  if (!document.querySelector("[data-shortcuts]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") {
    const open = event.target.closest(".ruling details");
    open?.removeAttribute("open");
    open?.closest(".verdict").focus();
  } else if (SHORTCUTS[event.key] && !event.target.matches("input, select, textarea")) {
    event.preventDefault();
    SHORTCUTS[event.key]();
  }
});
