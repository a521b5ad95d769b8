// Plays a call's recording from any turn or for one moment, and opens the call that a link points into.
const moments = new WeakMap();

document.addEventListener("click", (event) => {
  const audio = event.target.closest(".call")?.querySelector("audio");
  const button = event.target.closest(".play");
  const wave = event.target.closest(".wave");
  if (!audio || !(button || wave)) return;
  const box = wave?.getBoundingClientRect();
  const milliseconds = button
    ? button.closest("[data-start]").dataset.start
    : (wave.dataset.duration * (event.clientX - box.left)) / box.width;
  moments.set(audio, button?.dataset);
  audio.currentTime = milliseconds / 1000;
  audio.play();
});

document.addEventListener(
  "timeupdate",
  ({ target: audio }) => {
    const call = audio.closest(".call");
    const wave = call.querySelector(".wave");
    const now = audio.currentTime * 1000;
    const { start, end } = moments.get(audio) ?? {};
    if (now >= end || now < start - 1) {
      // Only a moment that plays to its end stops there, not one that the listener has moved away from.
      if (now >= end && now - end < 1000) audio.pause();
      moments.delete(audio);
    }
    const x = (wave.viewBox.baseVal.width * now) / wave.dataset.duration;
    wave.querySelector("line").setAttribute("transform", `translate(${x})`);
    for (const turn of call.querySelectorAll(".turn[data-start]")) {
      turn.classList.toggle("playing", turn.dataset.start <= now && now < turn.dataset.end);
    }
  },
  true,
);

function unfoldTarget() {
  const target = document.querySelector(":target");
  const folded = target?.closest("details.folded");
  if (folded) {
    folded.open = true;
    target.scrollIntoView();
  }
}
window.addEventListener("hashchange", unfoldTarget);
window.addEventListener("load", unfoldTarget);
