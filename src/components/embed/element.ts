import { NOT_AN_OPTION } from "../../activities/attributes.ts";
import type { RawOptions } from "../../activities/options.ts";
import { messageOf } from "../../text/input-error.ts";
import { NotLoaded } from "./chunks.ts";
import {
  type Controller,
  type ExerciseRecord,
  type Mount,
  NO_VALUE,
  type Site,
  type Value,
} from "./contract.ts";
import hostStyle from "./element.css";
import { pause } from "./pause.ts";
import { wakeLater, woken } from "./waking.ts";

/** The attributes that carry files and a share link, and by which a platform says where work is kept. */
const CARRIERS = ["data-files", "data-link", "data-sealed", "data-sitting", "data-unkept"];

/** A widget as a page meets it. It is defined at once, and fetches its code once it is wanted. */
export class PlayproofElement extends HTMLElement {
  static site: Site;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #observer = new MutationObserver(() => this.#refresh());
  #options: RawOptions = {};
  #student?: string;
  #value = NO_VALUE;
  #mounted?: { signature: string; abort: AbortController; controller: Promise<Controller> };

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(hostStyle);
    this.#root.adoptedStyleSheets = [sheet];
    // Until the widget arrives, the page's own prompt and figure stand in for it.
    for (const name of ["prompt", ""]) {
      this.#root.append(Object.assign(document.createElement("slot"), { name }));
    }
    this.#observer.observe(this, { attributes: true });

    // A page may have set a property before this script ran, which hides its accessor.
    for (const name of ["options", "student"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  connectedCallback(): void {
    this.toggleAttribute("data-prevent-swipe", true);
    queueMicrotask(() => this.#refresh());
  }

  /** Options as values. They take precedence over attributes. */
  get options(): RawOptions {
    return this.#options;
  }

  set options(options: RawOptions) {
    this.#options = { ...options };
    queueMicrotask(() => this.#refresh());
  }

  /** The student's ID, for a page that knows it. They are then not asked, and cannot change it. */
  get student(): string | undefined {
    return this.#student;
  }

  set student(student: string | undefined) {
    this.#student = student ? String(student) : undefined;
    queueMicrotask(() => this.#refresh());
  }

  /** Resolves once the puzzle is on show, or a message that says why it is not. */
  get ready(): Promise<void> {
    const ignore = () => {};
    return this.#controller().then(ignore, ignore);
  }

  /** Saved work comes a moment after the widget starts, with an `input` event. */
  get value(): Value {
    if (!this.#mounted) queueMicrotask(() => this.isConnected && this.ready);
    return this.#value;
  }

  async play(move: unknown): Promise<void> {
    return (await this.#controller()).play(move);
  }

  async solution(): Promise<readonly unknown[]> {
    return (await this.#controller()).solution();
  }

  /** The set puzzle as it stands, even while a practice puzzle is on show. */
  async record(): Promise<ExerciseRecord | undefined> {
    return (await this.#controller()).record;
  }

  async restore(attempt: unknown): Promise<void> {
    return (await this.#controller()).restore(attempt);
  }

  #refresh(): void {
    if (!this.isConnected) return;
    if (this.#mounted) void this.ready;
    else wakeLater(this, () => this.ready);
  }

  /** The controller for the options as they now stand. */
  #controller(): Promise<Controller> {
    const attributes = [...this.attributes].filter(({ name }) => !NOT_AN_OPTION.test(name));
    const options = {
      ...Object.fromEntries(attributes.map((a) => [a.name, a.value])),
      ...this.#options,
    };
    const signature = JSON.stringify([
      options,
      this.#student,
      CARRIERS.map((name) => this.getAttribute(name)),
    ]);
    if (this.#mounted?.signature !== signature) {
      this.#mounted?.abort.abort();
      const abort = new AbortController();
      this.#mounted = { signature, abort, controller: this.#mount(options, abort.signal) };
    }
    return this.#mounted.controller;
  }

  async #mount(options: RawOptions, signal: AbortSignal): Promise<Controller> {
    const { site } = PlayproofElement;
    const changed = (value: Value) => signal.aborted || this.#change(value);
    try {
      const name = this.localName.slice("playproof-".length);
      const [code] = await Promise.all([site.load(`${name}/widget.js`), woken(this)]);
      await pause();
      const { mount } = code as { mount: Mount };
      const controller = await mount({
        host: this,
        root: this.#root,
        site,
        options,
        student: this.#student,
        signal,
        changed,
      });
      // A first puzzle that nobody has touched is the starting value, and not a change.
      const untouched = this.#value === NO_VALUE && !controller.value.attempt?.moves.length;
      if (untouched) this.#value = controller.value;
      else changed(controller.value);
      return controller;
    } catch (error) {
      if (signal.aborted) return this.#controller();
      this.#alert(error);
      changed(NO_VALUE);
      throw error;
    }
  }

  #change(value: Value): void {
    if (JSON.stringify(value) === JSON.stringify(this.#value)) return;
    this.#value = value;
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #alert(error: unknown): void {
    const alert = Object.assign(document.createElement("div"), { id: "alert", role: "alert" });
    alert.textContent = messageOf(error);
    if (error instanceof NotLoaded && !this.hasAttribute("data-started")) {
      this.#offerRetry(alert);
    } else {
      this.#root.replaceChildren(alert);
      this.toggleAttribute("data-started", true);
    }
  }

  /** The figure stays, so that the reader still has the exercise, and nothing moves. */
  #offerRetry(alert: HTMLElement): void {
    const retry = () => {
      if (!alert.parentNode) return;
      alert.remove();
      this.#mounted = undefined;
      void this.ready;
    };
    const button = document.createElement("button");
    alert.append(Object.assign(button, { textContent: "Try again", onclick: retry }));
    addEventListener("online", retry, { once: true });
    this.#root.getElementById(alert.id)?.remove();
    this.#root.append(alert);
  }
}
