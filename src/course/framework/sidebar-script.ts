/** Runs on every page of a course. */

/** Framework's sidebar is opened by a checkbox that looks and acts like a button. */
function mendToggle(toggle: HTMLInputElement, sidebar: Element): void {
  const update = () => {
    const isOpen = toggle.indeterminate
      ? getComputedStyle(sidebar).visibility === "visible"
      : toggle.checked;
    toggle.setAttribute("aria-pressed", String(isOpen));
  };
  toggle.setAttribute("role", "button");
  for (const type of ["click", "focus"]) toggle.addEventListener(type, () => setTimeout(update));
  update();
}

const toggle = document.querySelector<HTMLInputElement>("#observablehq-sidebar-toggle");
const sidebar = document.querySelector("#observablehq-sidebar");
if (toggle && sidebar) mendToggle(toggle, sidebar);

export {};
