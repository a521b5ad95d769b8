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
