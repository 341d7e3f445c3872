// Conveniences only: every page works without this file.

for (const select of document.querySelectorAll("select[data-guess-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (select.value === "UTC" && [...select.options].some((option) => option.value === zone)) {
    select.value = zone;
  }
}

// A second click within a moment of the first sends nothing more.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.timeStamp - form.dataset.sentAt < 1500) event.preventDefault();
  else form.dataset.sentAt = event.timeStamp;
});
