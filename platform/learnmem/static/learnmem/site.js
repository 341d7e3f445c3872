// Conveniences only: every page works without this file.

const each = (selector, action) => document.querySelectorAll(selector).forEach(action);

// A button that needs a script is hidden until it has one.
const button = (selector, action) =>
  each(selector, (element) => {
    element.hidden = false;
    element.addEventListener("click", () => action(element));
  });

button("[data-print]", () => print());
button("[data-fill]", (chip) => (document.getElementById(chip.dataset.fill).value = chip.value));
button("[data-tick-all]", (all) => {
  const boxes = [...all.form.elements[all.dataset.tickAll]];
  const wanted = boxes.some((box) => !box.checked);
  boxes.forEach((box) => (box.checked = wanted));
});
button("[data-copy]", (copy) => {
  document.getElementById(copy.dataset.copy).select();
  // navigator.clipboard is missing over plain HTTP on a home network.
  if (document.execCommand("copy")) copy.textContent = copy.dataset.done;
});

each("select[data-guess-zone]", (select) => {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (select.value === "UTC" && [...select.options].some((option) => option.value === zone)) {
    select.value = zone;
  }
});

each(".tries .scrolls", (chart) => (chart.scrollLeft = chart.scrollWidth));
each(".paper img", (photo) => (photo.loading = "eager")); // or it may be missing from the print

document.addEventListener("click", (event) =>
  each("details.menu[open]", (menu) => (menu.open = menu.contains(event.target))),
);

// Marking: 1, 2 and 3 grade a line and move to the next. Ctrl+Enter saves.
each("form[data-marking]", (form) => {
  each("[data-keys]", (help) => (help.hidden = false));
  const lines = [...form.querySelectorAll(".grades")];
  const focus = (index, options) =>
    (lines[index]?.querySelector("input") ?? form.elements.comment).focus(options);
  focus(0, { preventScroll: true });
  form.addEventListener("keydown", (event) => {
    const line = lines.indexOf(event.target.closest(".grades"));
    const held = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && held) {
      event.preventDefault();
      form.requestSubmit();
    } else if (line >= 0 && !held && !event.altKey && ["1", "2", "3"].includes(event.key)) {
      event.preventDefault();
      lines[line].querySelectorAll("input")[event.key - 1].checked = true;
      focus(line + 1);
    }
  });
});

// A second click within a moment of the first sends nothing more.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method === "get") return;
  if (event.timeStamp - form.dataset.sentAt < 1500) event.preventDefault();
  else form.dataset.sentAt = event.timeStamp;
});
