import { JSDOM } from "jsdom";
import { expect, it } from "vitest";
import { REGISTRY } from "../../src/components/registry.ts";
import { worksheet } from "../../src/export/worksheet.tsx";
import { ample, reading } from "../support/playing.ts";

async function pages(widget, options = {}) {
  const kit = { entry: (name) => REGISTRY[name](), readBuiltIn: reading() };
  const { sheet, key } = await worksheet("Week 1", [{ widget, options, files: {} }], 1, kit, ample);
  return [sheet, key].map((html) => new JSDOM(html).window.document);
}

const texts = (page, selector) => [...page.querySelectorAll(selector)].map((n) => n.textContent);

it("counting’s key gives each number, and its sheet does not", async () => {
  const parts = '[{"ask": "How many?", "answer": "10!", "explanation": "Ten choices."}]';
  const [sheet, key] = await pages("counting", { parts });
  expect(key.body.textContent).toContain("3,628,800. Ten choices.");
  expect(sheet.body.textContent).not.toMatch(/3,628|choices/);
});

it("construct’s key draws a graph", async () => {
  const [sheet, key] = await pages("construct", { degrees: "3", example: "cube" });
  expect(sheet.querySelector("svg")).toBeNull();
  expect(key.querySelector("svg").getAttribute("aria-label")).toMatch(/8 vertices and 12 edges/);
});

it("colouring’s key numbers the colour of every vertex", async () => {
  const [sheet, key] = await pages("colouring", { graph: "a-b b-c" });
  expect(texts(sheet, "svg text").sort()).toEqual(["a", "b", "c"]);
  expect(texts(key, "svg text").sort()).toEqual(expect.arrayContaining(["1", "2"]));
  expect(texts(key, "svg text")).toHaveLength(6);
});

it("flood’s key shows the regions that its moves name", async () => {
  const [sheet, key] = await pages("flood");
  expect(key.querySelector("figure").innerHTML).toBe(sheet.querySelector("figure").innerHTML);
});

it.each(["none", "hidden"])(
  "yeti’s key shows every card that it names: variant %s",
  async (variant) => {
    const [sheet, key] = await pages("yeti", { variant });
    const named = key.querySelector(".steps").textContent.match(/(?<=card )\d+/g);
    expect(named.length).toBeGreaterThan(12);
    expect(texts(key, "figure small")).toEqual(expect.arrayContaining(named));
    expect(texts(sheet, "figure small")).toHaveLength(12);
  },
);
